package io.labpress.generator.measure;

import io.labpress.generator.code.Library;
import io.labpress.generator.folder.BlogFolder;
import io.labpress.generator.problem.Console;
import io.labpress.generator.result.ResultStore;

/** What all plans of one command share. */
record Context(
    BlogFolder folder,
    Dependencies dependencies,
    Options options,
    Console console,
    ResultStore store,
    FileMemo<Library> jars,
    InputCheck inputs,
    History history) {
  static Context of(
      BlogFolder folder, Dependencies dependencies, Options options, Console console) {
    return new Context(
        folder,
        dependencies,
        options,
        console,
        new ResultStore(folder.results()),
        new FileMemo<>(Library::new),
        new InputCheck(folder),
        new History(folder));
  }

  String resultFileOf(Job job) {
    return folder.nameOf(store.fileOf(job.experiment(), job.server()));
  }
}

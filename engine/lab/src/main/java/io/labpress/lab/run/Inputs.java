package io.labpress.lab.run;

import io.labpress.lab.host.DataFolder;
import io.labpress.lab.host.HostException;
import io.labpress.lab.host.Programs;
import io.labpress.lab.record.Input;
import java.io.IOException;
import java.nio.file.Path;

/** Checks what a stored run used against today's state. */
public final class Inputs {
  private Inputs() {}

  /** Whether the input is as it was. One that is gone or cannot be read is not. */
  public static boolean isCurrent(Input input, Path dataFolder) throws InterruptedException {
    try {
      if (input instanceof Input.DataFile file) {
        return DataFolder.sha256(DataFolder.resolve(dataFolder, file.name())).equals(file.sha256());
      }
      Input.Program program = (Input.Program) input;
      return Programs.currentVersion(program.versionCommand()).equals(program.version());
    } catch (IOException | HostException gone) {
      return false;
    }
  }
}

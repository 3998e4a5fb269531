package blog;

import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import java.nio.file.Files;

public class Count implements Experiment {
  @Override
  public void run(Lab lab) throws Exception {
    System.out.println("Draft");
    lab.value("words", Splitter.wordsOf(Files.readString(lab.data("words.txt"))));
  }
}

package blog;

import com.sun.management.ThreadMXBean;
import io.labpress.lab.Experiment;
import io.labpress.lab.JvmFlags;
import io.labpress.lab.Lab;
import io.labpress.lab.Values;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;

/** How many bytes does one number take in an array, and in a list? */
@JvmFlags("-Xmx256m")
public class Footprint implements Experiment {
  private static final int COUNT = 1_000_000;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  @Override
  public void run(Lab lab) {
    // region measure
    long start = THREADS.getCurrentThreadAllocatedBytes();
    long[] array = new long[COUNT];
    long afterArray = THREADS.getCurrentThreadAllocatedBytes();
    List<Long> list = new ArrayList<>(COUNT);
    long afterList = THREADS.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < COUNT; i++) {
      list.add(array[i] + 1_000); // beyond the cache of small values
    }
    long afterBoxes = THREADS.getCurrentThreadAllocatedBytes();
    // endregion

    long primitive = each(afterArray - start);
    long reference = each(afterList - afterArray);
    long box = each(afterBoxes - afterList);
    lab.value("count", list.size());
    lab.value("primitive", Values.bytes(primitive));
    lab.value("reference", Values.bytes(reference));
    lab.value("box", Values.bytes(box));
    lab.value("boxed", Values.bytes(reference + box));

    lab.claim("thrice", reference + box > 3 * primitive, reference + box);
    lab.claimEquals("reference-size", startedWith("-XX:+UseZGC") ? 8 : 4, reference);
    lab.claimEquals("box-size", startedWith("-XX:+UseCompactObjectHeaders") ? 16 : 24, box);
  }

  private static long each(long bytes) {
    return Math.round((double) bytes / COUNT);
  }

  private static boolean startedWith(String flag) {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().contains(flag);
  }
}

package io.objscan.bench;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Runs other processes. */
final class Programs {
  /** A process that has ended, with its standard output and error together. */
  record Exit(List<String> command, int status, String output) {
    String checkedOutput() throws IOException {
      if (status != 0) {
        throw new IOException(command.get(0) + " ended with status " + status + ": " + output);
      }
      return output;
    }

    /** Returns the number on the last line, so that warnings may come before it. */
    double number() throws IOException {
      String text = checkedOutput();
      return Double.parseDouble(text.substring(text.lastIndexOf('\n') + 1));
    }
  }

  private Programs() {}

  static Exit run(List<String> command, Map<String, String> environment)
      throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().putAll(environment);
    Process process = builder.start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
    return new Exit(command, process.waitFor(), output.strip());
  }

  static double median(int runs, Callable<Double> measurement) throws Exception {
    double[] values = new double[runs];
    for (int run = 0; run < runs; run++) {
      values[run] = measurement.call();
    }
    Arrays.sort(values);
    return values[runs / 2];
  }
}

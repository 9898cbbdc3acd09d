package io.objscan.bench;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.DoubleStream;

/** Runs other processes. */
final class Programs {
  /** A process that has ended, with its standard output and error together. */
  record Exit(List<String> command, int status, String output) {
    String checkedOutput() throws IOException {
      if (status != 0) {
        throw new IOException(command.getFirst() + " ended with status " + status + ": " + output);
      }
      return output;
    }

    /** Returns the numbers on the last lines, so that warnings may come before them. */
    double[] numbers(int count) throws IOException {
      List<String> lines = checkedOutput().lines().toList();
      if (lines.size() < count) {
        throw new IOException(command.getFirst() + " printed fewer than " + count + " lines");
      }
      return lines.stream().skip(lines.size() - count).mapToDouble(Double::parseDouble).toArray();
    }

    double number() throws IOException {
      return numbers(1)[0];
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
    return median(Arrays.stream(values));
  }

  static double median(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}

package dev.jllc.benchmarks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Whole processes from a cold start: the launcher, and a new worker, against LLVM's tools. */
final class ColdReport {
  private static final int RUNS = 3;
  private static final List<Integer> WORKER_ROUNDS = List.of(1, 10);

  private final String launcher;
  private final Llvm llvm;
  private final Scratch scratch;

  ColdReport(Path launcher, Llvm llvm, Scratch scratch) {
    this.launcher = launcher.toString();
    this.llvm = llvm;
    this.scratch = scratch;
  }

  String measure(List<Sample> samples) throws IOException {
    launch(samples.get(0)); // The launcher may prepare itself on first use.
    return Markdown.header(
            "from a cold start", "jllc, ms a module", "LLVM, ms a module", "jllc / LLVM")
        + rows("optimised", Sample.select(samples, false))
        + rows("naive", Sample.select(samples, true));
  }

  private String rows(String kind, List<Sample> samples) throws IOException {
    if (samples.isEmpty()) {
      return "";
    }
    double ours = 0;
    double theirs = 0;
    for (Sample sample : samples) {
      ours += Host.medianMilliseconds(RUNS, () -> launch(sample)) / samples.size();
      theirs += llvm.milliseconds(sample, RUNS) / samples.size();
    }
    StringBuilder rows =
        new StringBuilder(Markdown.row(kind + ", a process a module", ours, theirs, ours / theirs));
    for (int rounds : WORKER_ROUNDS) {
      int requests = rounds * samples.size();
      double worker = workerMilliseconds(samples, rounds) / requests;
      String label = kind + ", one worker for " + requests + " modules";
      rows.append(Markdown.row(label, worker, theirs, worker / theirs));
    }
    return rows.toString();
  }

  private void launch(Sample sample) throws IOException {
    List<String> command = arguments(sample);
    command.add(0, launcher);
    Host.run(command);
  }

  private double workerMilliseconds(List<Sample> samples, int rounds) throws IOException {
    String requests = samples.stream().map(this::request).collect(joining()).repeat(rounds);
    ProcessBuilder worker =
        new ProcessBuilder(launcher, "--worker", "-w")
            .redirectInput(Files.writeString(Path.of(scratch.file("requests")), requests).toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    return Host.medianMilliseconds(
        RUNS,
        () -> {
          if (!Host.run(worker).equals("0\n".repeat(rounds * samples.size()))) {
            throw new IOException("the worker did not answer every request with 0");
          }
        });
  }

  private String request(Sample sample) {
    return arguments(sample).stream()
        .map(word -> "'" + word.replace("'", "'\\''") + "'")
        .collect(joining(" ", "", "\n"));
  }

  private List<String> arguments(Sample sample) {
    List<String> words = new ArrayList<>(sample.flags());
    words.addAll(List.of(sample.file().toString(), "-o", scratch.file("jllc.ptx")));
    return words;
  }
}

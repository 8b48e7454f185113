package dev.jllc.filecheck.shell;

import java.util.List;

/** A parsed RUN line: pipelines, joined by {@code &&}, {@code ||} and {@code ;}. */
record CommandLine(List<Pipeline> pipelines) {
  /** When a pipeline runs, given the status before it. */
  enum Condition {
    ALWAYS,
    AFTER_SUCCESS,
    AFTER_FAILURE
  }

  record Pipeline(Condition condition, List<Stage> stages) {}

  record Stage(List<String> words, List<Redirection> redirections) {}

  sealed interface Redirection {}

  record FromFile(String file) implements Redirection {}

  record ToFile(int descriptor, String file, boolean append) implements Redirection {}

  record ToDescriptor(int descriptor, int target) implements Redirection {}
}

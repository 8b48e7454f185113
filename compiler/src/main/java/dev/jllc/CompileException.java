package dev.jllc;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A compile gave no PTX. The message holds all the problems, as {@code jllc} prints them. */
public final class CompileException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Why the compile ended. */
  public enum Reason {
    /** The input is wrong, cannot be read, or needs what the target lacks. */
    INPUT,
    /** The thread was interrupted. Its interrupt status stays set. */
    INTERRUPTED,
    /** A fault of jllc's own, which is the cause of this exception. */
    INTERNAL
  }

  private final Reason reason;
  private final Problem[] problems;

  CompileException(Reason reason, List<Problem> problems, @Nullable Throwable cause) {
    super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")), cause);
    this.reason = reason;
    this.problems = problems.toArray(new Problem[0]);
  }

  /** Why the compile ended. */
  public Reason reason() {
    return reason;
  }

  /** The warnings up to the failure, and at least one error. */
  public List<Problem> problems() {
    return List.of(problems);
  }
}

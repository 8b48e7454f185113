package dev.jllc.sim.memory;

import dev.jllc.sim.FaultKind;
import org.jspecify.annotations.Nullable;

/** A thread did something that has no meaning. Whoever runs the thread adds where it was. */
public final class Violation extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final FaultKind kind;
  private final @Nullable Long address;
  private final @Nullable String variable;

  public Violation(FaultKind kind, String message) {
    this(kind, message, null, null);
  }

  public Violation(
      FaultKind kind, String message, @Nullable Long address, @Nullable String variable) {
    super(message);
    this.kind = kind;
    this.address = address;
    this.variable = variable;
  }

  public FaultKind kind() {
    return kind;
  }

  public @Nullable Long address() {
    return address;
  }

  public @Nullable String variable() {
    return variable;
  }
}

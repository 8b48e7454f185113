package dev.jllc.ir.diag;

import dev.jllc.ir.GlobalValue;
import dev.jllc.ir.Instruction;
import java.util.List;

/** The input is wrong or cannot be compiled for the target. Any other exception is jllc's fault. */
public final class InputError extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Diagnostic> diagnostics;

  public InputError(List<Diagnostic> diagnostics) {
    super(diagnostics.get(0).toString());
    this.diagnostics = List.copyOf(diagnostics);
  }

  public static InputError at(Location location, String message) {
    return new InputError(List.of(Diagnostic.error(location, message)));
  }

  public static InputError at(Instruction instruction, String message) {
    return at(Location.of(instruction), message);
  }

  public static InputError at(GlobalValue global, String message) {
    return at(Location.of(global), message);
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}

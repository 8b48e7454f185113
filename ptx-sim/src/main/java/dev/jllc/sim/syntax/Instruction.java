package dev.jllc.sim.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An instruction as it is written.
 *
 * @param modifiers what follows the mnemonic, without the dots
 * @param origin the {@code .loc} in force
 */
public record Instruction(
    Position position,
    Scope scope,
    @Nullable Operand guard,
    String mnemonic,
    List<String> modifiers,
    List<Operand> operands,
    @Nullable Origin origin) {

  /** A place in the program that the PTX was compiled from; the column may be 0. */
  public record Origin(long file, long line, long column) {}

  /** The mnemonic with its modifiers, as in {@code ld.global.f32}. */
  public String opcode() {
    return modifiers.isEmpty() ? mnemonic : mnemonic + "." + String.join(".", modifiers);
  }
}

package dev.jllc.ir;

import org.jspecify.annotations.Nullable;

/**
 * {@code #dbg_value} and its kin; the reader turns calls of {@code llvm.dbg.*} into these. A record
 * has no operands and so keeps no value alive, but it follows a value that is replaced.
 */
public final class DebugRecord extends Instruction {
  private final String kind;
  private final Metadata[] arguments;

  /** The arguments are as written, less the last one, which is the {@link #debugLocation}. */
  public DebugRecord(String kind, Metadata[] arguments) {
    super(Opcode.DEBUG_RECORD, Type.VOID);
    this.kind = kind;
    this.arguments = arguments;
  }

  /** How many arguments a record has besides its location; 0 for an unknown kind. */
  public static int argumentCountOf(String kind) {
    return switch (kind) {
      case "label" -> 1;
      case "value", "declare", "declare_value" -> 3;
      case "assign" -> 6;
      default -> 0;
    };
  }

  /** The word after {@code #dbg_}. */
  public String kind() {
    return kind;
  }

  public int argumentCount() {
    return arguments.length;
  }

  public Metadata argument(int index) {
    return arguments[index];
  }

  public void setArgument(int index, Metadata argument) {
    arguments[index] = argument;
  }

  /** The one value that is described; null where there are several or it has been erased. */
  public @Nullable Value describedValue() {
    return arguments[0] instanceof Metadata.OfValue wrapper ? wrapper.value() : null;
  }

  @Override
  Instruction newTwin(Type type, Value[] values) {
    return new DebugRecord(kind, arguments.clone());
  }
}

package dev.jllc.reader.upgrade;

import dev.jllc.ir.Builder;
import dev.jllc.ir.Call;
import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.DebugRecord;
import dev.jllc.ir.Metadata;
import dev.jllc.ir.MetadataOperand;
import java.util.ArrayList;
import java.util.List;

/** Turns calls of {@code llvm.dbg.*} into debug records. */
public final class DebugIntrinsics {
  static final String PREFIX = "llvm.dbg.";

  private DebugIntrinsics() {}

  /** How many arguments a record has besides its location; 0 for an unknown kind. */
  public static int argumentCount(String kind) {
    return switch (kind) {
      case "label" -> 1;
      case "value", "declare", "declare_value" -> 3;
      case "assign" -> 6;
      default -> 0;
    };
  }

  /** Puts the record before the call. A form that no longer exists is dropped, as LLVM does. */
  static void record(Call call, String name, Builder builder) {
    String kind = name.substring(PREFIX.length());
    List<Metadata> arguments = new ArrayList<>();
    for (int i = 0; i < call.argumentCount(); i++) {
      if (call.operand(i) instanceof MetadataOperand operand) {
        arguments.add(operand.metadata());
      } else if (!(call.operand(i) instanceof ConstantInt offset && offset.isZero())) {
        return;
      }
    }
    if (!arguments.isEmpty()
        && arguments.size() == argumentCount(kind)
        && call.debugLocation() != null) {
      builder.insert(new DebugRecord(kind, arguments.toArray(new Metadata[0])));
    }
  }
}

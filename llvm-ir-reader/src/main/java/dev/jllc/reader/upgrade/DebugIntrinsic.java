package dev.jllc.reader.upgrade;

import dev.jllc.ir.Builder;
import dev.jllc.ir.Call;
import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.DebugRecord;
import dev.jllc.ir.Metadata;
import dev.jllc.ir.MetadataOperand;
import dev.jllc.ir.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the calls of one of {@code llvm.dbg.*} into debug records. */
record DebugIntrinsic(String kind) implements Rewrite {
  static final String PREFIX = "llvm.dbg.";

  /** A form that no record stands for, such as a value at an offset, is dropped. */
  @Override
  public @Nullable Value apply(Call call, Builder builder) {
    List<Metadata> arguments = new ArrayList<>();
    for (int i = 0; i < call.argumentCount(); i++) {
      if (call.operand(i) instanceof MetadataOperand operand) {
        arguments.add(operand.metadata());
      } else if (!(call.operand(i) instanceof ConstantInt offset && offset.isZero())) {
        return null;
      }
    }
    if (!arguments.isEmpty()
        && arguments.size() == DebugRecord.argumentCountOf(kind)
        && call.debugLocation() != null) {
      builder.insert(new DebugRecord(kind, arguments.toArray(new Metadata[0])));
    }
    return null;
  }
}

package dev.jllc.reader.bitcode;

import dev.jllc.ir.Block;
import dev.jllc.ir.Builder;
import dev.jllc.ir.Call;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Value;
import dev.jllc.reader.bitcode.stream.Fields;
import dev.jllc.reader.bitcode.stream.Unreadable;
import dev.jllc.reader.upgrade.ForeignFlow;
import java.util.ArrayList;
import java.util.List;

/** Reads exception handling and indirect branches, as what {@link ForeignFlow} has for them. */
final class ForeignFlowReader {
  private static final int INVOKE = 13;
  private static final int INDIRECT_BRANCH = 31;
  private static final int RESUME = 39;
  private static final int LANDING_PAD = 47;
  private static final int CALL_BRANCH = 57;

  private final Tables tables;
  private final InstructionReader instructions;

  ForeignFlowReader(Tables tables, InstructionReader instructions) {
    this.tables = tables;
    this.instructions = instructions;
  }

  /** Adds to {@code block}, and returns the instruction that stands for the record. */
  Instruction read(Fields fields, Block block) {
    Builder builder = new Builder(tables.module).atEnd(block);
    return switch (fields.code()) {
      case INVOKE -> invoke(fields, builder);
      case LANDING_PAD -> tables.flow.landingPad(builder, tables.types.data(fields.next()));
      case RESUME -> builder.unreachable();
      case INDIRECT_BRANCH -> indirectBranch(fields, builder);
      case CALL_BRANCH -> throw Unreadable.unsupported("callbr instructions");
      default ->
          throw Unreadable.unsupported("instructions with the bitcode number " + fields.code());
    };
  }

  private Instruction invoke(Fields fields, Builder builder) {
    long attributes = fields.next();
    long convention = fields.next();
    Block onReturn = instructions.block(fields);
    fields.next(); // where it would unwind to
    Call call = builder.insert(instructions.calls().call(fields, attributes, convention));
    builder.jump(onReturn);
    return call;
  }

  private Instruction indirectBranch(Fields fields, Builder builder) {
    Value address = tables.values.operand(fields, tables.types.data(fields.next()));
    List<Block> targets = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    while (fields.hasNext()) {
      labels.add(Long.toString(fields.at(fields.size() - fields.remaining())));
      targets.add(instructions.block(fields));
    }
    return tables.flow.indirectBranch(builder, address, targets, labels);
  }
}

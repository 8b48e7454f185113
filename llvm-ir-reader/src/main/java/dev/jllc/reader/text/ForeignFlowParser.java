package dev.jllc.reader.text;

import dev.jllc.ir.Block;
import dev.jllc.ir.Builder;
import dev.jllc.ir.Call;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Value;
import dev.jllc.reader.upgrade.ForeignFlow;
import java.util.ArrayList;
import java.util.List;

/** Parses the instructions that {@link ForeignFlow} stands in for, and refuses their kin. */
final class ForeignFlowParser {
  private final Lexer lexer;
  private final TypeParser types;
  private final ValueParser values;
  private final CallParser calls;
  private final ForeignFlow flow;
  private final Builder builder;

  ForeignFlowParser(Parsers parsers) {
    lexer = parsers.lexer;
    types = parsers.types;
    values = parsers.values;
    flow = parsers.foreignFlow;
    calls = new CallParser(parsers);
    builder = new Builder(parsers.module);
  }

  /** Appends to the block, and gives the instruction that takes the name and the metadata. */
  Instruction instruction(Block block, int position) {
    builder.atEnd(block).locatedAt(position, null);
    return switch (lexer.word()) {
      case "invoke" -> invoke();
      case "landingpad" -> landingPad();
      case "resume" -> resume();
      case "indirectbr" -> indirectBranch();
      case "catchswitch", "catchpad", "catchret", "cleanuppad", "cleanupret" ->
          throw lexer.error("exception handling with " + lexer.quotation() + " is not supported");
      case "callbr" -> throw lexer.error("'callbr' (asm goto) is not supported");
      default -> throw lexer.expected("an instruction");
    };
  }

  private Instruction invoke() {
    lexer.next();
    Call call = builder.insert(calls.call());
    lexer.expect("to");
    builder.jump(values.label());
    lexer.expect("unwind");
    values.label();
    return call;
  }

  private Instruction landingPad() {
    lexer.next();
    Instruction pad = flow.landingPad(builder, types.member());
    lexer.accept("cleanup");
    while (lexer.accept("catch") || lexer.accept("filter")) {
      values.typed();
    }
    return pad;
  }

  private Instruction resume() {
    lexer.next();
    values.typed();
    return builder.unreachable();
  }

  private Instruction indirectBranch() {
    lexer.next();
    int start = lexer.start;
    Value address = values.typed();
    if (!address.type().isPointer()) {
      throw lexer.errorAt(start, "expected a pointer, but found " + address.type());
    }
    lexer.expect(Token.COMMA);
    lexer.expect(Token.LEFT_BRACKET);
    List<Block> targets = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    while (lexer.hasItem(targets.size(), Token.RIGHT_BRACKET)) {
      lexer.expect("label");
      labels.add(lexer.localName());
      targets.add(values.block());
    }
    return flow.indirectBranch(builder, address, targets, labels);
  }
}

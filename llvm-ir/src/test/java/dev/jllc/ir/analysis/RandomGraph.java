package dev.jllc.ir.analysis;

import dev.jllc.ir.Block;
import dev.jllc.ir.Function;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Terminator;
import dev.jllc.ir.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A function of random edges, often irreducible or partly unreachable, with the textbook's slow
 * definitions of dominance and loops.
 */
final class RandomGraph {
  final Function function;
  final List<Block> blocks = new ArrayList<>();

  RandomGraph(Random random) {
    IrModule module = new IrModule("graph");
    function =
        module.declare("f", module.types().function(Type.VOID, new Type[] {Type.I32}, false));
    int size = random.nextInt(2, 16);
    while (blocks.size() < size) {
      blocks.add(function.addBlock());
    }
    for (Block block : blocks) {
      // Edges to the next block make for deep trees and nested loops.
      int next = block.id() + 1;
      if (next == size) {
        block.append(new Terminator(Opcode.RET));
        continue;
      }
      Block first = blocks.get(random.nextInt(4) == 0 ? random.nextInt(1, size) : next);
      Terminator choice = block.append(new Terminator(Opcode.SWITCH, function.argument(0), first));
      for (int cases = random.nextInt(3); cases > 0; cases--) {
        choice.addCase(module.constants().i32(cases), blocks.get(random.nextInt(1, size)));
      }
    }
  }

  List<Block> reachable() {
    return blocks.stream().filter(block -> leads(function.entry(), block, null)).toList();
  }

  boolean dominates(Block above, Block below) {
    return !leads(function.entry(), below, above);
  }

  /** Empty where the block heads no loop. */
  Set<Block> loopHeadedBy(Block header) {
    Set<Block> body = new HashSet<>();
    List<Block> reachable = reachable();
    for (Block latch : header.predecessors()) {
      if (reachable.contains(latch) && dominates(header, latch)) {
        body.add(header);
        reachable.stream().filter(block -> leads(block, latch, header)).forEach(body::add);
      }
    }
    return body;
  }

  private static boolean leads(Block from, Block to, @Nullable Block avoided) {
    Set<Block> reached = new HashSet<>();
    visit(from, avoided, reached);
    return reached.contains(to);
  }

  private static void visit(Block block, @Nullable Block avoided, Set<Block> reached) {
    if (block != avoided && reached.add(block)) {
      for (int i = 0; i < block.successorCount(); i++) {
        visit(block.successor(i), avoided, reached);
      }
    }
  }
}

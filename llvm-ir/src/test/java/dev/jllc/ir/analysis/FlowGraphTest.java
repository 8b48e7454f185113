package dev.jllc.ir.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.jllc.ir.Block;
import dev.jllc.ir.Builder;
import dev.jllc.ir.Function;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Terminator;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FlowGraphTest {
  @Property(seed = "1", tries = 50)
  void itIsKeptWhileNoEdgeChanges(@ForAll Random random) {
    Function function = new RandomGraph(random).function;
    FlowGraph graph = FlowGraph.of(function);
    new Builder(function.module())
        .before(function.entry().terminator())
        .binary(Opcode.ADD, function.argument(0), 1);
    function.renumber();
    assertSame(graph, FlowGraph.of(function));
  }

  @Property(seed = "1", tries = 500)
  void itFollowsEveryKindOfEdit(@ForAll Random random) {
    RandomGraph graph = new RandomGraph(random);
    for (int edits = 0; edits < 6 && graph.blocks.size() > 1; edits++) {
      Dominators before = FlowGraph.of(graph.function).dominators();
      assertEquals(graph.reachable(), graph.blocks.stream().filter(before::isReachable).toList());
      edit(graph, random);
      Dominators after = FlowGraph.of(graph.function).dominators();
      for (Block above : graph.blocks) {
        for (Block below : graph.blocks) {
          assertEquals(graph.dominates(above, below), after.dominates(above, below));
        }
      }
    }
  }

  private static void edit(RandomGraph graph, Random random) {
    Block block = graph.blocks.get(random.nextInt(graph.blocks.size()));
    Block target = graph.blocks.get(random.nextInt(1, graph.blocks.size()));
    Terminator old = block.terminator();
    int kind = random.nextInt(old.opcode() == Opcode.SWITCH ? 6 : 3);
    switch (kind) {
      case 0 -> {
        block.insertBefore(old, new Terminator(Opcode.SWITCH, graph.function.argument(0), target));
        old.erase();
      }
      case 1 -> block.replaceAllUsesWith(target);
      case 2 -> {
        graph.function.insertAfter(graph.function.entry(), target);
        graph.function.renumber();
      }
      case 3 -> old.setSuccessor(0, target);
      case 4 -> old.addCase(graph.function.module().constants().i32(100 + old.caseCount()), target);
      default -> {
        if (old.caseCount() > 0) {
          old.removeCase(0);
        }
      }
    }
  }
}

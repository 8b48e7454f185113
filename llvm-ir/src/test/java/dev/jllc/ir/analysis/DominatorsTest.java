package dev.jllc.ir.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.jllc.ir.Block;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DominatorsTest {
  @Property(seed = "1", tries = 500)
  void aDominatorLiesOnEveryPathFromTheEntry(@ForAll Random random) {
    RandomGraph graph = new RandomGraph(random);
    Dominators dominators = FlowGraph.of(graph.function).dominators();
    assertEquals(graph.reachable(), graph.blocks.stream().filter(dominators::isReachable).toList());
    for (Block above : graph.blocks) {
      for (Block below : graph.blocks) {
        assertEquals(graph.dominates(above, below), dominators.dominates(above, below));
      }
    }
  }

  @Property(seed = "1", tries = 500)
  void theTreeListsEachBlocksDominatorsInOrder(@ForAll Random random) {
    RandomGraph graph = new RandomGraph(random);
    Dominators dominators = FlowGraph.of(graph.function).dominators();
    List<Block> preorder = List.of(dominators.preorder());
    assertEquals(Set.copyOf(graph.reachable()), Set.copyOf(preorder));
    for (Block block : preorder) {
      List<Block> chain = preorder.stream().filter(above -> graph.dominates(above, block)).toList();
      int depth = chain.size() - 1;
      assertEquals(depth, dominators.depth(block));
      assertSame(block, chain.get(depth));
      assertSame(depth == 0 ? null : chain.get(depth - 1), dominators.immediateDominator(block));
    }
  }
}

package dev.jllc.ir.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.jllc.ir.Block;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LoopsTest {
  @Property(seed = "1", tries = 500)
  void findsTheNaturalLoopOfEachHeader(@ForAll Random random) {
    RandomGraph graph = new RandomGraph(random);
    Loops loops = FlowGraph.of(graph.function).loops();
    assertEquals(
        graph.blocks.stream().filter(block -> !graph.loopHeadedBy(block).isEmpty()).count(),
        loops.innerFirst().size());
    for (Loop loop : loops.innerFirst()) {
      Set<Block> body = graph.loopHeadedBy(loop.header());
      assertEquals(body, Set.copyOf(loop.blocks()));
      assertSame(loop.header(), loop.blocks().get(0));
      graph.blocks.forEach(block -> assertEquals(body.contains(block), loop.contains(block)));
      assertEquals(
          loop.header().predecessors().stream().filter(body::contains).toList(), loop.latches());
    }
  }

  @Property(seed = "1", tries = 500)
  void theLoopsAroundABlockNestFromTheInnermostOut(@ForAll Random random) {
    RandomGraph graph = new RandomGraph(random);
    Loops loops = FlowGraph.of(graph.function).loops();
    for (Block block : graph.blocks) {
      List<Loop> around =
          loops.innerFirst().stream()
              .filter(loop -> graph.loopHeadedBy(loop.header()).contains(block))
              .toList();
      assertEquals(
          around, Stream.iterate(loops.innermost(block), Objects::nonNull, Loop::parent).toList());
      assertEquals(around.size(), loops.depth(block));
    }
  }
}

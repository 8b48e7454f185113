package dev.jllc.opt.flow;

import dev.jllc.ir.Block;
import dev.jllc.ir.Function;
import dev.jllc.ir.analysis.FlowGraph;
import dev.jllc.ir.analysis.Loops;
import dev.jllc.opt.PassContext;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/**
 * Lays the blocks out so that each follows those that lead to it and a loop's stand together, which
 * inlining and copying do not leave so. Where that allows a choice, the order stays.
 */
public final class OrderBlocks {
  private OrderBlocks() {}

  public static void run(Function function, PassContext context) {
    if (function.hasOneBlock()) {
      return;
    }
    function.renumber();
    Loops loops = FlowGraph.of(function).loops();
    // A search finishes first what is to stand last.
    Comparator<Block> lastFirst =
        Comparator.comparingInt(loops::depth).thenComparingInt(block -> -block.id());
    boolean[] seen = new boolean[function.blockCount()];
    Deque<Visit> stack = new ArrayDeque<>(List.of(Visit.of(function.entry(), lastFirst)));
    while (!stack.isEmpty()) {
      Block next = stack.getFirst().successors().poll();
      if (next == null) {
        function.insertAfter(null, stack.pop().block());
      } else if (!seen[next.id()]) {
        seen[next.id()] = true;
        stack.push(Visit.of(next, lastFirst));
      }
    }
  }

  /** A block, and the successors that the search has yet to look at. */
  private record Visit(Block block, Deque<Block> successors) {
    static Visit of(Block block, Comparator<Block> order) {
      Block[] successors = new Block[block.successorCount()];
      Arrays.setAll(successors, block::successor);
      Arrays.sort(successors, order);
      return new Visit(block, new ArrayDeque<>(Arrays.asList(successors)));
    }
  }
}

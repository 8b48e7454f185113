package dev.jllc.ir.analysis;

import dev.jllc.ir.Block;
import dev.jllc.ir.Use;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function's natural loops, as they were when this was made. Irreducible cycles are not loops.
 */
public final class Loops {
  private final @Nullable Loop[] innermost;
  private final List<Loop> innerFirst = new ArrayList<>();
  private final Block[] order;
  private final int[] orderOfBlock;

  /** The blocks that {@link #discover} has yet to look at. */
  private final List<Block> unvisited = new ArrayList<>();

  Loops(FlowGraph graph) {
    int size = graph.hasCycle() ? graph.size() : 0;
    innermost = new Loop[size];
    orderOfBlock = new int[size];
    order = graph.hasCycle() ? graph.dominators().preorder() : new Block[0];
    @Nullable Loop[] outerOfHeader = new Loop[size];
    for (int i = order.length - 1; i >= 0; i--) {
      orderOfBlock[order[i].id()] = i;
      if (graph.headsCycle(order[i])) {
        discover(order[i], graph.dominators(), outerOfHeader);
      }
    }
    for (Block block : order) {
      Loop loop = innermost[block.id()];
      if (loop != null) {
        loop.ownBlocks.add(block);
      }
    }
    numberForest();
  }

  /** Walks backwards from the header's latches, stepping over the inner loops found before. */
  private void discover(Block header, Dominators dominators, @Nullable Loop[] outerOfHeader) {
    Loop loop = null;
    for (Use edge = header.firstUse(); edge != null; edge = edge.next()) {
      Block from = edge.user().block();
      if (dominators.isReachable(from) && dominators.dominates(header, from)) {
        loop = loop != null ? loop : new Loop(header, this);
        loop.latches.add(from);
      }
    }
    if (loop == null) {
      return;
    }
    innerFirst.add(loop);
    innermost[header.id()] = loop;
    unvisited.addAll(loop.latches);
    while (!unvisited.isEmpty()) {
      Block block = unvisited.remove(unvisited.size() - 1);
      Loop inner = innermost[block.id()];
      if (inner == null && dominators.isReachable(block)) {
        innermost[block.id()] = loop;
        block.addPredecessorsTo(unvisited);
      } else if (inner != null && (inner = outermost(inner, outerOfHeader)) != loop) {
        inner.parent = loop;
        outerOfHeader[inner.header().id()] = loop;
        loop.children.add(inner);
        loop.subtreeSize += inner.subtreeSize;
        inner.header().addPredecessorsTo(unvisited);
      }
    }
  }

  private static Loop outermost(Loop loop, @Nullable Loop[] outerOfHeader) {
    Loop top = loop;
    for (Loop outer; (outer = outerOfHeader[top.header().id()]) != null; ) {
      top = outer;
    }
    if (top != loop) {
      outerOfHeader[loop.header().id()] = top;
    }
    return top;
  }

  private void numberForest() {
    int nextRoot = 0;
    for (int i = innerFirst.size() - 1; i >= 0; i--) {
      Loop loop = innerFirst.get(i);
      if (loop.parent == null) {
        loop.depth = 1;
        loop.number = nextRoot;
        nextRoot += loop.subtreeSize;
      }
      int next = loop.number + 1;
      for (int at = 0; at < loop.children.size(); at++) {
        Loop child = loop.children.get(at);
        child.depth = loop.depth + 1;
        child.number = next;
        next += child.subtreeSize;
      }
    }
  }

  /** Every loop, each before the loops that hold it. */
  public List<Loop> innerFirst() {
    return innerFirst;
  }

  /** Null, too, for a block that is newer than this analysis. */
  public @Nullable Loop innermost(Block block) {
    return block.id() < innermost.length ? innermost[block.id()] : null;
  }

  public int depth(Block block) {
    Loop loop = innermost(block);
    return loop == null ? 0 : loop.depth;
  }

  List<Block> blocksOf(Loop loop) {
    int first = orderOfBlock[loop.header().id()];
    BitSet members = new BitSet();
    List<Loop> pending = new ArrayList<>(List.of(loop));
    while (!pending.isEmpty()) {
      Loop next = pending.remove(pending.size() - 1);
      pending.addAll(next.children);
      for (Block block : next.ownBlocks) {
        members.set(orderOfBlock[block.id()] - first);
      }
    }
    List<Block> blocks = new ArrayList<>();
    for (int i = members.nextSetBit(0); i >= 0; i = members.nextSetBit(i + 1)) {
      blocks.add(order[first + i]);
    }
    return blocks;
  }
}

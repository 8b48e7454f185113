package dev.jllc.ir.analysis;

import dev.jllc.ir.Block;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A function's dominator tree, by the semi-NCA algorithm. It describes the blocks and edges as they
 * were when it was made; instructions may change freely.
 */
public final class Dominators {
  private final FlowGraph graph;

  /** By block id: the depth-first number, from 1; 0 for an unreachable block. */
  private final int[] numbers;

  // The rest are indexed by depth-first number.
  private final int[] ids;
  private final int[] immediate;
  private final int[] depths;
  private final int[] treePosition;
  private final int[] subtreeSize;
  private final Block[] treeOrder;

  Dominators(FlowGraph graph) {
    this.graph = graph;
    int count = graph.order().length;
    numbers = new int[graph.size()];
    ids = new int[count + 1];
    immediate = new int[count + 1];
    numberDepthFirst();
    findImmediateDominators(count);

    depths = new int[count + 1];
    subtreeSize = new int[count + 1];
    treePosition = new int[count + 1];
    treeOrder = new Block[count];
    for (int node = count; node >= 1; node--) {
      subtreeSize[immediate[node]] += ++subtreeSize[node];
    }
    int[] nextFree = new int[count + 1];
    for (int id : graph.order()) {
      int node = numbers[id];
      int parent = immediate[node];
      depths[node] = parent == 0 ? 0 : depths[parent] + 1;
      treePosition[node] = nextFree[parent];
      nextFree[parent] += subtreeSize[node];
      nextFree[node] = treePosition[node] + 1;
      treeOrder[treePosition[node]] = graph.block(id);
    }
  }

  /** Leaves each node's parent in the depth-first tree in {@code immediate}. */
  private void numberDepthFirst() {
    int[] visitedSuccessors = new int[ids.length];
    int count = 1;
    ids[1] = graph.order()[0];
    numbers[ids[1]] = 1;
    for (int node = 1; node != 0; ) {
      if (visitedSuccessors[node] == graph.successorCount(ids[node])) {
        node = immediate[node];
        continue;
      }
      int successor = graph.successor(ids[node], visitedSuccessors[node]++);
      if (numbers[successor] == 0) {
        numbers[successor] = ++count;
        ids[count] = successor;
        immediate[count] = node;
        node = count;
      }
    }
  }

  /**
   * Lists each node's predecessors. An edge is two ints, its source and the next edge into the same
   * node; {@code firstEdges} gets the first, and 0 stands for none.
   */
  private int[] reversedEdges(int[] firstEdges) {
    int used = 2;
    for (int id : graph.order()) {
      used += 2 * graph.successorCount(id);
    }
    int[] edges = new int[used];
    for (int id : graph.order()) {
      for (int i = 0; i < graph.successorCount(id); i++) {
        int target = numbers[graph.successor(id, i)];
        used -= 2;
        edges[used] = numbers[id];
        edges[used + 1] = firstEdges[target];
        firstEdges[target] = used;
      }
    }
    return edges;
  }

  private void findImmediateDominators(int count) {
    int[] ancestor = Arrays.copyOf(immediate, count + 1);
    int[] semi = new int[count + 1];
    int[] lowest = new int[count + 1];
    int[] path = new int[count + 1];
    int[] firstEdges = new int[count + 1];
    int[] edges = reversedEdges(firstEdges);
    for (int node = count; node >= 2; node--) {
      int best = immediate[node];
      for (int edge = firstEdges[node]; edge != 0; edge = edges[edge + 1]) {
        int from = edges[edge];
        if (from > node) {
          compress(from, node, ancestor, lowest, path);
          best = Math.min(best, lowest[from]);
        } else {
          best = Math.min(best, from);
        }
      }
      semi[node] = best;
      lowest[node] = best;
    }
    for (int node = 2; node <= count; node++) {
      while (immediate[node] > semi[node]) {
        immediate[node] = immediate[immediate[node]];
      }
    }
  }

  /** Makes {@code lowest[from]} the least semidominator among its ancestors above {@code limit}. */
  private static void compress(int from, int limit, int[] ancestor, int[] lowest, int[] path) {
    int length = 0;
    for (int node = from; ancestor[node] > limit; node = ancestor[node]) {
      path[length++] = node;
    }
    while (length > 0) {
      int node = path[--length];
      lowest[node] = Math.min(lowest[node], lowest[ancestor[node]]);
      ancestor[node] = ancestor[ancestor[node]];
    }
  }

  /** False, too, for a block that is newer than the tree. */
  public boolean isReachable(Block block) {
    return block.id() < numbers.length && numbers[block.id()] != 0;
  }

  public @Nullable Block immediateDominator(Block block) {
    int node = immediate[numbers[block.id()]];
    return node == 0 ? null : graph.block(ids[node]);
  }

  /** The entry has depth 0. */
  public int depth(Block block) {
    return depths[numbers[block.id()]];
  }

  /** A block dominates itself, and every block dominates an unreachable one. */
  public boolean dominates(Block above, Block below) {
    if (!isReachable(below) || !isReachable(above)) {
      return !isReachable(below);
    }
    int top = numbers[above.id()];
    int distance = treePosition[numbers[below.id()]] - treePosition[top];
    return distance >= 0 && distance < subtreeSize[top];
  }

  /** Whether {@code value} is defined on every path to just before {@code point}. */
  public boolean isAvailableAt(Value value, Instruction point) {
    if (!(value instanceof Instruction definition)) {
      return true;
    }
    return definition.block() == point.block()
        ? definition.comesBefore(point)
        : dominates(definition.block(), point.block());
  }

  /**
   * The reachable blocks in preorder of the tree, so that each subtree is contiguous; siblings are
   * in reverse postorder. The array is the tree's own.
   */
  public Block[] preorder() {
    return treeOrder;
  }
}

package dev.jllc.ir.analysis;

import dev.jllc.ir.Block;
import dev.jllc.ir.Function;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Use;
import dev.jllc.ir.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A function's dominator tree, by the semi-NCA algorithm. It describes the blocks and edges as they
 * were when it was made; instructions may change freely.
 */
public final class Dominators {
  /** By block id: the depth-first number, from 1; 0 for an unreachable block. */
  private final int[] numbers;

  // The rest are indexed by depth-first number.
  private final Block[] blocks;
  private final int[] immediate;
  private final int[] depths;
  private final int[] treePosition;
  private final int[] subtreeSize;
  private final Block[] treeOrder;

  public Dominators(Function function) {
    int capacity = function.blockCount() + 1;
    numbers = new int[capacity];
    blocks = new Block[capacity];
    immediate = new int[capacity];
    int count = numberDepthFirst(function.entry());
    findImmediateDominators(count);

    depths = new int[count + 1];
    subtreeSize = new int[count + 1];
    treePosition = new int[count + 1];
    treeOrder = new Block[count];
    for (int node = count; node >= 1; node--) {
      subtreeSize[immediate[node]] += ++subtreeSize[node];
    }
    int[] nextFree = new int[count + 1];
    for (Block block : BlockOrder.reversePostorder(function)) {
      int node = numbers[block.id()];
      int parent = immediate[node];
      depths[node] = parent == 0 ? 0 : depths[parent] + 1;
      treePosition[node] = nextFree[parent];
      nextFree[parent] += subtreeSize[node];
      nextFree[node] = treePosition[node] + 1;
      treeOrder[treePosition[node]] = block;
    }
  }

  /** Leaves each node's parent in the depth-first tree in {@code immediate}. */
  private int numberDepthFirst(Block entry) {
    int[] visitedSuccessors = new int[blocks.length];
    int count = 1;
    numbers[entry.id()] = 1;
    blocks[1] = entry;
    for (int node = 1; node != 0; ) {
      if (visitedSuccessors[node] == blocks[node].successorCount()) {
        node = immediate[node];
        continue;
      }
      Block successor = blocks[node].successor(visitedSuccessors[node]++);
      if (numbers[successor.id()] == 0) {
        numbers[successor.id()] = ++count;
        blocks[count] = successor;
        immediate[count] = node;
        node = count;
      }
    }
    return count;
  }

  private void findImmediateDominators(int count) {
    int[] ancestor = Arrays.copyOf(immediate, count + 1);
    int[] semi = new int[count + 1];
    int[] lowest = new int[count + 1];
    int[] path = new int[count + 1];
    for (int node = count; node >= 2; node--) {
      int best = immediate[node];
      for (Use edge = blocks[node].firstUse(); edge != null; edge = edge.next()) {
        int from = numbers[edge.user().block().id()];
        if (from > node) {
          compress(from, node, ancestor, lowest, path);
          best = Math.min(best, lowest[from]);
        } else if (from != 0) {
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
    return blocks[immediate[numbers[block.id()]]];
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

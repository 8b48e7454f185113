package dev.jllc.ir.analysis;

import dev.jllc.ir.Block;
import dev.jllc.ir.Function;
import java.util.Arrays;

/** Orders of a function's reachable blocks. */
public final class BlockOrder {
  private BlockOrder() {}

  /**
   * Each block comes before its successors, but along back edges; a first successor comes first.
   */
  public static Block[] reversePostorder(Function function) {
    int count = function.blockCount();
    Block[] order = new Block[count];
    Block[] stack = new Block[count];
    int[] visitedSuccessors = new int[count];
    boolean[] seen = new boolean[count];
    int start = count;
    int depth = 0;
    stack[0] = function.entry();
    seen[stack[0].id()] = true;
    while (depth >= 0) {
      Block block = stack[depth];
      int left = block.successorCount() - visitedSuccessors[block.id()]++;
      if (left == 0) {
        order[--start] = block;
        depth--;
        continue;
      }
      Block successor = block.successor(left - 1);
      if (!seen[successor.id()]) {
        seen[successor.id()] = true;
        stack[++depth] = successor;
      }
    }
    return start == 0 ? order : Arrays.copyOfRange(order, start, count);
  }
}

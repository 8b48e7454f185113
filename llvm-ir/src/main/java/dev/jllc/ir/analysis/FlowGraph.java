package dev.jllc.ir.analysis;

import dev.jllc.ir.Block;
import dev.jllc.ir.Function;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A function's blocks and edges as arrays of ids, and what follows from them alone. The function
 * keeps it until a block or an edge changes, so passes share it, and must not change what it gives.
 * It also remembers whether the phis have been mended to fit it.
 */
public final class FlowGraph implements Function.FlowFacts {
  private final int entry;

  // By block id. The successors of a block are a stretch of the targets.
  private final Block[] blocks;
  private final int[] firstEdges;
  private final int[] edgeCounts;
  private final boolean[] cycleHeads;

  private int[] targets;
  private final int[] order;
  private final Block[] orderedBlocks;
  private int attachedCount;
  private boolean cyclic;
  private boolean phisMended;
  private @Nullable Dominators dominators;
  private @Nullable Loops loops;

  private FlowGraph(Function function) {
    int count = function.blockCount();
    entry = function.entry().id();
    blocks = new Block[count];
    firstEdges = new int[count];
    edgeCounts = new int[count];
    cycleHeads = new boolean[count];
    targets = new int[2 * count];
    int edges = 0;
    for (Block block = function.firstBlock(); block != null; block = block.next()) {
      edges = add(block, edges);
    }
    order = search();
    orderedBlocks = new Block[order.length];
    for (int i = 0; i < order.length; i++) {
      orderedBlocks[i] = blocks[order[i]];
    }
  }

  public static FlowGraph of(Function function) {
    if (function.flowFacts() instanceof FlowGraph known) {
      return known;
    }
    FlowGraph graph = new FlowGraph(function);
    function.setFlowFacts(graph);
    return graph;
  }

  private int add(Block block, int firstEdge) {
    int count = block.successorCount();
    if (firstEdge + count > targets.length) {
      targets = Arrays.copyOf(targets, 2 * firstEdge + count);
    }
    for (int i = 0; i < count; i++) {
      targets[firstEdge + i] = block.successor(i).id();
    }
    blocks[block.id()] = block;
    firstEdges[block.id()] = firstEdge;
    edgeCounts[block.id()] = count;
    attachedCount++;
    return firstEdge + count;
  }

  /** Finds the heads of cycles, and gives the reverse postorder. */
  private int[] search() {
    // The path grows from the start of the array, and the order from its end.
    int[] ids = new int[attachedCount];
    int[] visitedSuccessors = new int[blocks.length];
    int depth = 0;
    int start = ids.length;
    ids[0] = entry;
    while (depth >= 0) {
      int block = ids[depth];
      int left = edgeCounts[block] - visitedSuccessors[block]++;
      if (left == 0) {
        ids[--start] = block;
        depth--;
        continue;
      }
      int successor = successor(block, left - 1);
      if (visitedSuccessors[successor] == 0) {
        ids[++depth] = successor;
      } else if (visitedSuccessors[successor] <= edgeCounts[successor]) {
        cycleHeads[successor] = true;
        cyclic = true;
      }
    }
    return start == 0 ? ids : Arrays.copyOfRange(ids, start, ids.length);
  }

  /**
   * The reachable blocks. Each comes before its successors, but along back edges; a first successor
   * comes first.
   */
  public Block[] reversePostorder() {
    return orderedBlocks;
  }

  public boolean isAllReachable() {
    return order.length == attachedCount;
  }

  /** Whether an edge leads back to the block. Every cycle has such a block, and no newer one is. */
  public boolean headsCycle(Block block) {
    return block.id() < cycleHeads.length && cycleHeads[block.id()];
  }

  public boolean hasCycle() {
    return cyclic;
  }

  public Dominators dominators() {
    if (dominators == null) {
      dominators = new Dominators(this);
    }
    return dominators;
  }

  /** Ask only while the function is still as this graph has it. */
  public Loops loops() {
    if (loops == null) {
      loops = new Loops(this);
    }
    return loops;
  }

  /** Whether the phis are known to name no edges but these. */
  public boolean arePhisMended() {
    return phisMended;
  }

  public void notePhisMended() {
    phisMended = true;
  }

  /** A bound on the ids. */
  int size() {
    return blocks.length;
  }

  Block block(int id) {
    return blocks[id];
  }

  /** The ids of {@link #reversePostorder}. */
  int[] order() {
    return order;
  }

  int successorCount(int id) {
    return edgeCounts[id];
  }

  int successor(int id, int index) {
    return targets[firstEdges[id] + index];
  }
}

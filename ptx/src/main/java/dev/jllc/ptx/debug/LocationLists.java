package dev.jllc.ptx.debug;

import dev.jllc.ptx.machine.MachineBlock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Works out the ranges of one function's code in which a variable has each of its locations. A
 * location carries over into a block if all the block's predecessors agree on it.
 */
final class LocationLists {
  /** From that label in that block on, the variable is at {@code expression}; null for nowhere. */
  record Move(int block, String label, @Nullable Section expression) {}

  /** Bounds variables times blocks. Past it, a location ends with its block. */
  private static final long MOST_WORK = 1 << 24;

  private static final int NOWHERE = -1;
  private static final int UNKNOWN = -2;

  private final Dwarf dwarf;
  private final List<MachineBlock> blocks;

  /** Where each block starts, and then where the function ends. */
  private final List<String> boundaries;

  private long work;

  LocationLists(Dwarf dwarf, List<MachineBlock> blocks, List<String> boundaries) {
    this.dwarf = dwarf;
    this.blocks = blocks;
    this.boundaries = boundaries;
  }

  /** The list for a variable with these moves, which are in the order of the text. */
  Section of(List<Move> moves) {
    work += blocks.size();
    List<Move> all = work > MOST_WORK ? withinBlocks(moves) : acrossBlocks(moves);
    int[] places = numberPlaces(all);
    Section ranges = new Section();
    for (int first = 0, next = 0; first < all.size(); first = next) {
      while (next < all.size() && places[next] == places[first]) {
        next++;
      }
      Section expression = all.get(first).expression();
      if (expression != null) {
        String end = next < all.size() ? all.get(next).label() : boundaries.get(blocks.size());
        ranges
            .append(dwarf.address(all.get(first).label()))
            .append(dwarf.address(end))
            .bytes(expression.size(), 2)
            .append(expression);
      }
    }
    return ranges;
  }

  private List<Move> withinBlocks(List<Move> moves) {
    List<Move> all = new ArrayList<>();
    for (int i = 0; i < moves.size(); i++) {
      int following = moves.get(i).block() + 1;
      all.add(moves.get(i));
      if (i + 1 == moves.size() || moves.get(i + 1).block() >= following) {
        all.add(new Move(following, boundaries.get(following), null));
      }
    }
    return all;
  }

  /** Adds a move at the start of each block, to where the variable is on entering it. */
  private List<Move> acrossBlocks(List<Move> moves) {
    int[] onEntry = placesOnEntry(moves);
    List<Move> all = new ArrayList<>();
    for (int block = 0, next = 0; block < blocks.size(); block++) {
      Section expression = onEntry[block] < 0 ? null : moves.get(onEntry[block]).expression();
      all.add(new Move(block, boundaries.get(block), expression));
      while (next < moves.size() && moves.get(next).block() == block) {
        all.add(moves.get(next++));
      }
    }
    return all;
  }

  private int[] placesOnEntry(List<Move> moves) {
    int[] places = numberPlaces(moves);
    int[] lastInBlock = new int[blocks.size()];
    Arrays.fill(lastInBlock, UNKNOWN);
    int[] onEntry = lastInBlock.clone();
    for (int i = 0; i < moves.size(); i++) {
      lastInBlock[moves.get(i).block()] = places[i];
    }
    onEntry[0] = NOWHERE;
    Deque<MachineBlock> changed = new ArrayDeque<>(blocks.subList(0, 1));
    while (!changed.isEmpty()) {
      MachineBlock block = changed.remove();
      int leaving = (lastInBlock[block.id()] == UNKNOWN ? onEntry : lastInBlock)[block.id()];
      for (MachineBlock successor : block.successors()) {
        int known = onEntry[successor.id()];
        if (known != leaving && known != NOWHERE) {
          onEntry[successor.id()] = known == UNKNOWN ? leaving : NOWHERE;
          changed.add(successor);
        }
      }
    }
    return onEntry;
  }

  /** Names each move's place by the index of the first move to it. */
  private static int[] numberPlaces(List<Move> moves) {
    Map<String, Integer> firstMoves = new HashMap<>();
    int[] places = new int[moves.size()];
    for (int i = 0; i < places.length; i++) {
      Section expression = moves.get(i).expression();
      if (expression == null) {
        places[i] = NOWHERE;
      } else {
        Integer first = firstMoves.putIfAbsent(expression.toString(), i);
        places[i] = first == null ? i : first;
      }
    }
    return places;
  }
}

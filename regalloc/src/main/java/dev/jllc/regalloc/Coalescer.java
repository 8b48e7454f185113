package dev.jllc.regalloc;

import static java.util.Objects.requireNonNull;

import dev.jllc.ir.PagedList;
import dev.jllc.ir.SideTable;
import dev.jllc.ptx.machine.MachineBlock;
import dev.jllc.ptx.machine.MachineFunction;
import dev.jllc.ptx.machine.MachineInstruction;
import dev.jllc.ptx.machine.Operand;
import dev.jllc.ptx.machine.Register;
import dev.jllc.ptx.machine.Template;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the two sides of a copy one register, wherever they never hold different values. */
final class Coalescer {
  private final MachineFunction function;
  private final int firstCarrier;
  private final List<MachineInstruction> copies = new PagedList<>();
  private final List<Register> members = new PagedList<>();
  private final boolean[] isMember;

  /** A union-find forest, by register id; a leader has no parent. */
  private final SideTable<Register> parents;

  private final SideTable<LiveRange> ranges;

  /** The range that was last absorbed, emptied to serve the next register. */
  private @Nullable LiveRange spare;

  /** The registers from {@code firstCarrier} on are those that {@link PhiElimination} added. */
  Coalescer(MachineFunction function, int firstCarrier) {
    this.function = function;
    this.firstCarrier = firstCarrier;
    isMember = new boolean[function.registerCount()];
    for (MachineBlock block : function.blocks()) {
      for (MachineInstruction at = block.first(); at != null; at = at.next()) {
        if (at.template() == Template.PARALLEL_COPY) {
          addCopy(at);
        }
      }
    }
    parents = new SideTable<>(function.registerCount());
    ranges = new SideTable<>(function.registerCount());
  }

  private void addCopy(MachineInstruction copy) {
    copies.add(copy);
    for (Operand operand : copy.operands()) {
      if (operand instanceof Register register && !isMember[register.id()]) {
        isMember[register.id()] = true;
        members.add(register);
      }
    }
  }

  boolean hasCopies() {
    return !copies.isEmpty();
  }

  /** The registers that copies mention. */
  List<Register> members() {
    return members;
  }

  void run() {
    Liveness liveness = new Liveness(function, isMember, firstCarrier);
    // First each phi with its carrier; then later copies first, which prefers back edges.
    for (int round = 0; round < 2; round++) {
      for (int at = copies.size() - 1; at >= 0; at--) {
        MachineInstruction copy = copies.get(at);
        for (int i = 0; i < copy.definitions(); i++) {
          if (copy.operands()[copy.definitions() + i] instanceof Register source
              && (source.id() >= firstCarrier) == (round == 0)) {
            unite(leader(copy.definition(i)), leader(source), liveness);
          }
        }
      }
    }
  }

  private void unite(Register first, Register second, Liveness liveness) {
    LiveRange firstRange = rangeOf(first, liveness);
    LiveRange secondRange = rangeOf(second, liveness);
    if (first == second || firstRange == null || secondRange == null) {
      return;
    }
    boolean firstLeads = firstRange.size() >= secondRange.size();
    LiveRange larger = firstLeads ? firstRange : secondRange;
    LiveRange smaller = firstLeads ? secondRange : firstRange;
    if (!larger.conflictsWith(smaller)) {
      int absorbed = (firstLeads ? second : first).id();
      larger.addAll(smaller);
      smaller.clear();
      spare = smaller;
      ranges.put(absorbed, null);
      parents.put(absorbed, firstLeads ? first : second);
    }
  }

  private @Nullable LiveRange rangeOf(Register leader, Liveness liveness) {
    LiveRange range = ranges.get(leader.id());
    if (range == null && liveness.canFind(leader)) {
      range = spare != null ? spare : new LiveRange();
      spare = null;
      liveness.find(leader, range);
      ranges.put(leader.id(), range);
    }
    return range;
  }

  /** The register that stands for all that were united with this one. */
  Register leader(Register register) {
    return parents.get(register.id()) != null ? climb(register) : register;
  }

  private Register climb(Register register) {
    Register top = register;
    for (Register parent; (parent = parents.get(top.id())) != null; ) {
      top = parent;
    }
    for (Register at = register; at != top; ) {
      Register parent = requireNonNull(parents.get(at.id()));
      parents.put(at.id(), top);
      at = parent;
    }
    return top;
  }
}

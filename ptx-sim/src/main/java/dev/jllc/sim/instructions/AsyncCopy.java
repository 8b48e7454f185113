package dev.jllc.sim.instructions;

import dev.jllc.sim.FaultKind;
import dev.jllc.sim.decode.Address;
import dev.jllc.sim.decode.Site;
import dev.jllc.sim.machine.GpuThread;
import dev.jllc.sim.machine.Op;
import dev.jllc.sim.machine.Span;
import dev.jllc.sim.memory.Access;
import dev.jllc.sim.memory.Violation;
import dev.jllc.sim.syntax.Operand;
import dev.jllc.sim.syntax.Type;
import dev.jllc.sim.syntax.Variable;
import java.util.function.ToLongFunction;

/** {@code cp.async}, without the bulk and tensor forms. */
final class AsyncCopy {
  private AsyncCopy() {}

  static Op decode(Site site) {
    if (!site.has("async") || site.has("bulk")) {
      throw site.unsupported();
    }
    return switch (site.oneOf("commit_group", "wait_group", "wait_all", "mbarrier")) {
      case "commit_group" -> t -> t.copies().commit();
      case "wait_group" -> {
        long newest = site.immediate(0);
        yield t -> t.copies().waitForGroups(newest);
      }
      case "wait_all" -> t -> t.copies().waitForAll();
      case "mbarrier" -> Mbarriers.arriveAfterCopies(site);
      default -> copy(site);
    };
  }

  private static Op copy(Site site) {
    boolean hasPolicy = site.instruction().modifiers().contains("L2::cache_hint");
    Hints.takeCaching(site);
    Address to = site.address(0, site.space());
    Address.Computed from = site.operands().computedAddress(site.operand(1), site.space());
    int size = (int) site.immediate(2);
    if (size != 4 && size != 8 && size != 16) {
      throw site.invalid("the size must be 4, 8 or 16");
    }
    ToLongFunction<GpuThread> sourceSize =
        site.operandCount() > (hasPolicy ? 4 : 3) ? sourceSize(site, size) : t -> size;
    return t -> {
      Span destination = to.access(t, size, Access.STORE);
      long wanted = sourceSize.applyAsLong(t);
      if (wanted > size) {
        throw new Violation(
            FaultKind.OUT_OF_BOUNDS, "a copy of %d bytes reads %d".formatted(size, wanted));
      }
      byte[] bytes = new byte[size];
      if (wanted > 0) {
        Span source = t.access(from.space(), from.value(t), (int) wanted, size, Access.LOAD);
        source.region().bytes().get(source.start(), bytes, 0, (int) wanted);
      }
      t.copies().issue(destination, bytes);
    };
  }

  /** The fourth operand is a count of bytes to read, or a predicate that says to read none. */
  private static ToLongFunction<GpuThread> sourceSize(Site site, int size) {
    Operand operand = site.operand(3);
    Variable register =
        operand instanceof Operand.Name name ? site.operands().variable(name) : null;
    if (operand instanceof Operand.Not || (register != null && register.type() == Type.PRED)) {
      int ignore = site.predicate(3);
      return t -> t.test(ignore) ? 0 : size;
    }
    int count = site.source(3, Type.U32);
    return t -> Type.U32.extend(t.r[count]);
  }
}

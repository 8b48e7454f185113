package dev.jllc;

import dev.jllc.ir.GlobalVariable;
import dev.jllc.ir.Names;
import dev.jllc.ir.Type;

/** A variable that the PTX declares outside any function. */
public final class Global {
  private static final Space[] SPACES = Space.values();

  private final String name;
  private final String irBytes;
  private final Space space;
  private final long size;

  Global(String name, GlobalVariable variable) {
    this.name = name;
    irBytes = variable.name();
    Space found = Space.GLOBAL;
    for (Space candidate : SPACES) {
      if (candidate != Space.GENERIC && candidate.number == variable.addressSpace()) {
        found = candidate;
      }
    }
    space = found;
    Type type = variable.valueType();
    size = type.isOpaque() ? 0 : variable.module().layout().allocationSize(type);
  }

  /** The name in the PTX, which {@code cuModuleGetGlobal} takes. */
  public String name() {
    return name;
  }

  /** The name in the IR; it differs where PTX does not allow it. */
  public String irName() {
    return Names.decode(irBytes);
  }

  /** Where it lies; never {@link Space#GENERIC}. */
  public Space space() {
    return space;
  }

  /** In bytes; 0 for an external array of open length, such as dynamic shared memory. */
  public long size() {
    return size;
  }

  @Override
  public String toString() {
    return name;
  }
}

package dev.jllc.isel.module;

import dev.jllc.ir.AddressSpace;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.diag.InputError;
import dev.jllc.ptx.Subtarget;
import org.jspecify.annotations.Nullable;

/** How PTX spells the address spaces. */
public final class StateSpaces {
  private StateSpaces() {}

  /** With its dot; empty for the generic space, and null for one that PTX cannot address so. */
  public static @Nullable String suffix(int addressSpace) {
    return switch (addressSpace) {
      case AddressSpace.GENERIC -> "";
      case AddressSpace.GLOBAL -> ".global";
      case AddressSpace.SHARED -> ".shared";
      case AddressSpace.CONSTANT -> ".const";
      case AddressSpace.LOCAL -> ".local";
      case AddressSpace.SHARED_CLUSTER -> ".shared::cluster";
      case AddressSpace.PARAMETER -> ".param";
      default -> null;
    };
  }

  /** The suffix for {@code user}, which is refused where the target has no such space. */
  public static String suffix(int addressSpace, Instruction user, Subtarget subtarget) {
    String suffix = suffix(addressSpace);
    if (suffix == null) {
      throw InputError.at(
          user, "PTX has no " + user.opcode().keyword() + " for addrspace(" + addressSpace + ")");
    }
    if (addressSpace == AddressSpace.SHARED_CLUSTER) {
      subtarget.require(90, 78, "cluster shared memory", user);
    }
    return suffix;
  }
}

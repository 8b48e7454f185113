package dev.jllc.isel;

import dev.jllc.ir.AddressSpace;
import dev.jllc.ir.AttributeSet;
import dev.jllc.ir.DataLayout;
import dev.jllc.ir.Function;
import dev.jllc.ir.GlobalAlias;
import dev.jllc.ir.GlobalValue;
import dev.jllc.ir.Names;
import dev.jllc.ir.diag.InputError;
import dev.jllc.ptx.Subtarget;
import dev.jllc.ptx.machine.Signature;
import java.util.ArrayList;
import java.util.List;

/** Spells a function's header: its linkage, its parameters and a kernel's launch bounds. */
final class Signatures {
  private final Subtarget subtarget;
  private final Symbols symbols;
  private final Annotations annotations;
  private final CallingConvention convention;
  private final boolean openCl;

  /** A mere hint, so it never raises the PTX version. */
  private final boolean hasNoReturn;

  Signatures(
      Subtarget subtarget,
      Symbols symbols,
      Annotations annotations,
      CallingConvention convention,
      boolean openCl) {
    this.subtarget = subtarget;
    this.symbols = symbols;
    this.annotations = annotations;
    this.convention = convention;
    this.openCl = openCl;
    hasNoReturn = subtarget.sm() >= 30 && subtarget.neededPtx() >= 64;
  }

  /** The header of a function, or of an alias of one. */
  Signature of(GlobalValue callable) {
    Function function =
        (Function) (callable instanceof GlobalAlias alias ? alias.aliasee() : callable);
    CallingConvention.Slots slots = convention.of(function);
    List<String> parameters = new ArrayList<>();
    List<Signature.Extent> extents = new ArrayList<>();
    long bytes = 0;
    for (int i = 0; i < slots.parameters().length; i++) {
      Slot slot = slots.parameters()[i];
      String name = symbols.parameter(callable, i);
      if (slot.size() > 0) {
        parameters.add(
            function.isKernel() ? kernelParameter(function, i, slot, name) : slot.declare(name));
        long offset = DataLayout.alignUp(bytes, slot.alignment());
        extents.add(new Signature.Extent(offset, slot.size(), slot.alignment()));
        bytes = offset + slot.size();
      }
    }
    if (function.isKernel()) {
      checkParameterSpace(function, bytes);
    }
    String result =
        slots.result().size() == 0 ? "" : slots.result().declare(symbols.local("func_retval0"));
    boolean noReturn =
        hasNoReturn && result.isEmpty() && function.attributes().function().has("noreturn");
    List<String> directives =
        function.isKernel() ? launchBounds(function) : noReturn ? List.of(".noreturn") : List.of();
    String linkage = openCl && !Symbols.isExternal(callable) ? "" : Symbols.linkage(callable);
    return new Signature(
        linkage,
        function.isKernel(),
        symbols.name(callable),
        result,
        parameters,
        extents,
        directives);
  }

  private void checkParameterSpace(Function kernel, long bytes) {
    if (bytes > 32764) {
      throw InputError.at(
          kernel, "the kernel's parameters take " + bytes + " bytes, but PTX allows 32764");
    } else if (bytes > 4352) {
      subtarget.require(70, 81, "a kernel with " + bytes + " bytes of parameters", kernel);
    }
  }

  private String kernelParameter(Function kernel, int index, Slot slot, String name) {
    String handle = annotations.handleType(kernel, index);
    if (handle != null) {
      return (openCl ? ".param " : ".param .u64 .ptr ") + handle + " " + name;
    }
    if (slot.isArray()) {
      return slot.declare(name);
    }
    String declaration = ".param ." + (slot.type().isFloatingPoint() ? "f" : "u") + 8 * slot.size();
    if (slot.type().isPointer()) {
      String space =
          switch (slot.type().addressSpace()) {
            case AddressSpace.GLOBAL,
                AddressSpace.SHARED,
                AddressSpace.CONSTANT,
                AddressSpace.LOCAL ->
                " " + StateSpaces.suffix(slot.type().addressSpace());
            default -> "";
          };
      declaration +=
          " .ptr"
              + space
              + " .align "
              + Math.max(1, kernel.attributes().parameter(index).number("align"));
    }
    return declaration + " " + name;
  }

  private List<String> launchBounds(Function kernel) {
    List<String> directives = new ArrayList<>();
    AttributeSet attributes = kernel.attributes().function();
    addBound(directives, kernel, "nvvm.reqntid", ".reqntid", 3);
    // ptxas rejects the two together, and the exact size says more.
    if (directives.isEmpty()) {
      addBound(directives, kernel, "nvvm.maxntid", ".maxntid", 3);
    }
    addBound(directives, kernel, "nvvm.minctasm", ".minnctapersm", 1);
    addBound(directives, kernel, "nvvm.maxnreg", ".maxnreg", 1);
    if (subtarget.sm() < 90) {
      return directives;
    }
    boolean blocksAreClusters = attributes.has("nvvm.blocksareclusters");
    String clusterSize = attributes.text("nvvm.cluster_dim");
    if (!clusterSize.isEmpty() && !blocksAreClusters) {
      directives.add(".explicitcluster");
    }
    if (!clusterSize.isEmpty() && !clusterSize.startsWith("0")) {
      addBound(directives, kernel, "nvvm.cluster_dim", ".reqnctapercluster", 3);
    } else {
      addBound(directives, kernel, "nvvm.maxclusterrank", ".maxclusterrank", 1);
    }
    if (blocksAreClusters) {
      if (clusterSize.isEmpty() || !attributes.has("nvvm.reqntid")) {
        throw InputError.at(
            kernel, "nvvm.blocksareclusters needs nvvm.reqntid and nvvm.cluster_dim");
      }
      subtarget.require(90, 90, "nvvm.blocksareclusters", kernel);
      directives.add(".blocksareclusters");
    }
    return directives;
  }

  private static void addBound(
      List<String> directives,
      Function kernel,
      String attribute,
      String directive,
      int dimensions) {
    String text = kernel.attributes().function().text(attribute);
    if (text.isEmpty()) {
      return;
    }
    List<String> numbers = new ArrayList<>();
    try {
      for (String number : text.split(",", dimensions)) {
        numbers.add(Integer.toUnsignedString(Integer.parseUnsignedInt(number.strip())));
      }
    } catch (NumberFormatException e) {
      throw InputError.at(
          kernel,
          attribute
              + " takes "
              + (dimensions == 1 ? "a number" : "up to three numbers")
              + ", not "
              + Names.quote(text));
    }
    directives.add(directive + " " + String.join(", ", numbers));
  }
}

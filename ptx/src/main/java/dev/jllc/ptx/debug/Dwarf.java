package dev.jllc.ptx.debug;

import dev.jllc.ir.AddressSpace;
import dev.jllc.ir.GlobalVariable;
import dev.jllc.ir.MetadataNode;
import dev.jllc.ptx.machine.MachineModule;
import dev.jllc.ptx.machine.PtxText;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A module's DWARF. ptxas takes one compile unit, so the units of linked modules become one. */
final class Dwarf {
  private final MachineModule module;
  private final PtxText out;
  private final int addressBytes;
  private final Entry unit = new Entry(Dw.tag("compile_unit"));
  private final Declarations declarations;
  private final Section locationLists = new Section(".debug_loc");
  private int labels;

  Dwarf(MachineModule module, LineTable lines, PtxText out) {
    this.module = module;
    this.out = out;
    addressBytes = module.source().layout().pointerBits(AddressSpace.GENERIC) / 8;
    declarations = new Declarations(unit, lines);
    MetadataNode first = DebugLevel.units(module.source()).get(0);
    MetadataNode file = first.node("file");
    lines.fileNumber(file);
    unit.text(Dw.At.PRODUCER, first.text("producer"))
        .number(Dw.At.LANGUAGE, Dw.language(first))
        .text(Dw.At.NAME, file == null ? "" : file.text("filename"))
        .with(Dw.At.STMT_LIST, Dw.FORM_DATA4, new Section().symbol(".debug_line", 4))
        .text(Dw.At.COMP_DIR, file == null ? "" : file.text("directory"))
        // The base of the location lists, whose addresses are absolute.
        .with(Dw.At.LOW_PC, Dw.FORM_ADDR, address("0"));
  }

  Declarations declarations() {
    return declarations;
  }

  /** Prints a label here. */
  String mark(String label) {
    out.append(label).append(":\n");
    return label;
  }

  String mark() {
    return mark("$L__tmp" + labels++);
  }

  Section address(String symbol) {
    return new Section().symbol(symbol, addressBytes);
  }

  /** The expression for memory at a symbol plus an offset. */
  Section memoryAt(String symbol, long offset) {
    Section expression = new Section().u8(Dw.OP_ADDR).append(address(symbol));
    return offset == 0 ? expression : expression.u8(Dw.OP_PLUS_UCONST).unsigned(offset);
  }

  /** Ends a list of ranges with their expressions, and returns the reference to it. */
  Section addLocationList(Section ranges) {
    Section reference =
        new Section()
            .symbol(
                ".debug_loc" + (locationLists.size() == 0 ? "" : "+" + locationLists.size()), 4);
    locationLists.append(ranges).bytes(0, addressBytes).bytes(0, addressBytes);
    return reference;
  }

  String sections() {
    addGlobalVariables();
    for (MetadataNode compileUnit : DebugLevel.units(module.source())) {
      Declarations.nodesOf(compileUnit.node("enums")).forEach(declarations::of);
      Declarations.nodesOf(compileUnit.node("retainedTypes")).forEach(declarations::of);
    }
    declarations.finish();
    return (locationLists.size() == 0 ? "" : locationLists.toString())
        + EntryWriter.sections(unit, addressBytes)
        + new Section(".debug_macinfo");
  }

  /** Whether the memory holds just a piece of the variable, or what its value is computed from. */
  private static boolean isFragment(@Nullable MetadataNode expression) {
    // clang spells an address class as DW_OP_constu, CLASS, DW_OP_swap, DW_OP_xderef.
    return expression != null
        && expression.size() > 0
        && !(expression.size() == 4 && expression.text(3).equals("DW_OP_xderef"));
  }

  private void addGlobalVariables() {
    Set<String> declared = new HashSet<>();
    module.variables().forEach(variable -> declared.add(variable.name()));
    module
        .functions()
        .forEach(
            function -> function.variables().forEach(variable -> declared.add(variable.name())));
    Set<Entry> located = new HashSet<>();
    for (GlobalVariable variable : module.source().variables()) {
      MetadataNode attached = variable.attachments().get("dbg");
      Entry entry =
          attached == null || isFragment(attached.node("expr"))
              ? null
              : declarations.of(attached.node("var"));
      String symbol = module.nameOf(variable);
      if (entry != null
          && declared.contains(symbol)
          && !variable.isDeclaration()
          && located.add(entry)) {
        entry
            .number(Dw.At.ADDRESS_CLASS, Dw.addressClass(variable.addressSpace()))
            .expression(Dw.At.LOCATION, memoryAt(symbol, 0));
      }
    }
    for (MetadataNode compileUnit : DebugLevel.units(module.source())) {
      Declarations.nodesOf(compileUnit.node("globals"))
          .forEach(global -> declarations.of(global.node("var")));
    }
  }
}

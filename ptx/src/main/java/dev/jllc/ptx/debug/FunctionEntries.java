package dev.jllc.ptx.debug;

import static java.util.Objects.requireNonNull;

import dev.jllc.ir.DebugRecord;
import dev.jllc.ir.MetadataNode;
import dev.jllc.ptx.machine.MachineFunction;
import dev.jllc.ptx.machine.Operand;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The entries of one function, made while its instructions are printed: its blocks and inlined
 * calls, each from its first instruction to its last, and their variables.
 */
final class FunctionEntries {
  /** A scope or a variable, within the inlined call that it belongs to. */
  private record Instance(MetadataNode node, @Nullable MetadataNode call) {}

  private static final class Scope {
    final Entry entry;
    final @Nullable Scope parent;
    final List<LocalVariable> variables = new ArrayList<>();
    @Nullable String start;
    @Nullable String end;

    Scope(Entry entry, @Nullable Scope parent) {
      this.entry = entry;
      this.parent = parent;
    }
  }

  private final Dwarf dwarf;
  private final Declarations declarations;
  private final MachineFunction function;
  private final int number;
  private final Scope root;
  private final Map<Instance, Scope> scopes = new LinkedHashMap<>();
  private final Map<Instance, LocalVariable> variables = new HashMap<>();
  private final List<String> blockStarts = new ArrayList<>();
  private Scope current;

  FunctionEntries(Dwarf dwarf, MachineFunction function, MetadataNode subprogram, int number) {
    this.dwarf = dwarf;
    this.declarations = dwarf.declarations();
    this.function = function;
    this.number = number;
    root = new Scope(declarations.unit().add("subprogram"), null);
    root.start = dwarf.mark("$L__func_begin" + number);
    declarations.fill(
        root.entry.expression(Dw.At.FRAME_BASE, new Section().u8(Dw.OP_CALL_FRAME_CFA)),
        subprogram);
    scopes.put(new Instance(subprogram, null), root);
    current = root;
    // A variable that was optimised away is still listed.
    for (MetadataNode node : Declarations.nodesOf(subprogram.node("retainedNodes"))) {
      if (node.kind().equals("DILocalVariable")) {
        variable(node, null);
      }
    }
  }

  void beginBlock() {
    blockStarts.add(dwarf.mark());
  }

  void enter(MetadataNode location) {
    Scope next = scope(location.node("scope"), location.node("inlinedAt"), 0);
    if (next != current) {
      String here = dwarf.mark();
      leaveCurrent(here);
      for (Scope open = next; open != null && open.start == null; open = open.parent) {
        open.start = here;
      }
      current = next;
    }
  }

  private void leaveCurrent(String here) {
    for (Scope open = current; open != null; open = open.parent) {
      open.end = here;
    }
  }

  private Scope scope(@Nullable MetadataNode node, @Nullable MetadataNode call, int depth) {
    if (node == null || depth > LineTable.DEEPEST) {
      return root;
    }
    Scope known = scopes.get(new Instance(node, call));
    if (known != null) {
      return known;
    }
    boolean inlined = node.kind().equals("DISubprogram");
    if (inlined && call == null) {
      return root;
    }
    Scope parent =
        inlined && call != null
            ? scope(call.node("scope"), call.node("inlinedAt"), depth + 1)
            : scope(node.node("scope"), call, depth + 1);
    if (!inlined && !node.kind().equals("DILexicalBlock")) {
      return parent;
    }
    Scope scope =
        new Scope(parent.entry.add(inlined ? "inlined_subroutine" : "lexical_block"), parent);
    scopes.put(new Instance(node, call), scope);
    if (inlined && call != null) {
      scope
          .entry
          .reference(Dw.At.ABSTRACT_ORIGIN, declarations.of(node))
          .number(Dw.At.CALL_FILE, declarations.fileNumber(call.node("scope")))
          .number(Dw.At.CALL_LINE, call.number("line"))
          .number(Dw.At.CALL_COLUMN, call.number("column"));
      Declarations.nodesOf(node.node("retainedNodes")).forEach(declarations::of);
    }
    return scope;
  }

  private LocalVariable variable(MetadataNode node, @Nullable MetadataNode call) {
    Scope scope = scope(node.node("scope"), call, 0);
    return variables.computeIfAbsent(
        new Instance(node, call),
        unused -> {
          LocalVariable variable = new LocalVariable(dwarf, node, call != null);
          scope.variables.add(variable);
          return variable;
        });
  }

  /** {@code operand} holds the record's value, where that is in a register or is a number. */
  void describe(DebugRecord record, @Nullable Operand operand) {
    MetadataNode location = record.debugLocation();
    if (record.argumentCount() >= 3
        && record.argument(1) instanceof MetadataNode node
        && node.kind().equals("DILocalVariable")
        && record.argument(2) instanceof MetadataNode expression) {
      variable(node, location == null ? null : location.node("inlinedAt"))
          .describe(record, expression, operand, function, blockStarts.size() - 1);
    }
  }

  void finish() {
    String end = dwarf.mark("$L__func_end" + number);
    leaveCurrent(end);
    blockStarts.add(end);
    LocationLists lists = new LocationLists(dwarf, function.blocks(), blockStarts);
    for (Scope scope : scopes.values()) {
      if (scope.start != null) {
        scope.entry.cover(dwarf.address(scope.start), dwarf.address(requireNonNull(scope.end)));
      }
      scope.variables.sort(Comparator.comparingLong(LocalVariable::rank));
      scope.entry.children.addAll(
          0, scope.variables.stream().map(variable -> variable.entry(lists)).toList());
    }
  }
}

package dev.jllc.reader.bitcode;

import static dev.jllc.reader.bitcode.stream.Unreadable.require;
import static java.util.Objects.requireNonNull;

import dev.jllc.ir.GlobalVariable;
import dev.jllc.ir.Metadata;
import dev.jllc.ir.MetadataNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns round the references that debug information had the other way before LLVM 4: units listed
 * their subprograms, variables named their storage, and types were referred to by identifier.
 */
final class OldDebugInfo {
  /** The fields that may name a type by its identifier; {@code types} is a list of such. */
  private static final List<String> TYPE_FIELDS =
      List.of("scope", "type", "baseType", "containingType", "vtableHolder", "entity", "extraData");

  private record Link(MetadataNode node, Metadata target) {}

  private final List<MetadataNode> nodes = new ArrayList<>();
  private final List<Link> subprogramLists = new ArrayList<>();
  private final List<Link> storage = new ArrayList<>();

  static MetadataNode emptyExpression() {
    return new MetadataNode().define("DIExpression", new String[0], new Metadata[0], false);
  }

  void note(MetadataNode node) {
    nodes.add(node);
  }

  void noteSubprograms(MetadataNode unit, @Nullable Metadata list) {
    if (list != null) {
      subprogramLists.add(new Link(unit, list));
    }
  }

  void noteStorage(MetadataNode variable, @Nullable Metadata place) {
    storage.add(new Link(variable, place != null ? place : emptyExpression()));
  }

  /** Call this when all nodes of the section have been defined. */
  void upgrade() {
    for (Link link : subprogramLists) {
      MetadataNode list = MetadataTable.asNode(link.target());
      for (int i = 0; i < list.size(); i++) {
        if (list.operand(i) instanceof MetadataNode subprogram && subprogram.node("unit") == null) {
          addUnit(subprogram, link.node());
        }
      }
    }
    if (!subprogramLists.isEmpty() || !storage.isEmpty()) {
      resolveIdentifiers();
      wrapVariables();
    }
  }

  private static void addUnit(MetadataNode subprogram, MetadataNode unit) {
    require(
        subprogram.kind().equals("DISubprogram"), "a unit lists something else as a subprogram");
    int size = subprogram.size();
    String[] names = new String[size + 1];
    @Nullable Metadata[] operands = new Metadata[size + 1];
    for (int i = 0; i < size; i++) {
      names[i] = requireNonNull(subprogram.fieldName(i));
      operands[i] = subprogram.operand(i);
    }
    names[size] = "unit";
    operands[size] = unit;
    subprogram.define(subprogram.kind(), names, operands, true);
  }

  private void resolveIdentifiers() {
    Map<String, MetadataNode> identified = new HashMap<>();
    for (MetadataNode node : nodes) {
      if (!node.text("identifier").isEmpty()) {
        identified.put(node.text("identifier"), node);
      }
    }
    for (MetadataNode node : nodes) {
      for (int i = 0; i < node.size(); i++) {
        if (TYPE_FIELDS.contains(requireNonNull(node.fieldName(i)))) {
          resolve(node, i, identified);
        }
      }
      MetadataNode list =
          node.node(node.kind().equals("DICompileUnit") ? "retainedTypes" : "types");
      for (int i = 0; list != null && i < list.size(); i++) {
        resolve(list, i, identified);
      }
    }
  }

  private static void resolve(MetadataNode node, int index, Map<String, MetadataNode> identified) {
    if (node.operand(index) instanceof Metadata.Text identifier) {
      node.setOperand(index, identified.get(identifier.bytes()));
    }
  }

  /** Puts each variable into a {@code !DIGlobalVariableExpression}, which its storage refers to. */
  private void wrapVariables() {
    Map<Metadata, MetadataNode> wrappers = new IdentityHashMap<>();
    for (Link link : storage) {
      Metadata expression = link.target() instanceof MetadataNode given ? given : emptyExpression();
      MetadataNode wrapper =
          new MetadataNode()
              .define(
                  "DIGlobalVariableExpression",
                  new String[] {"var", "expr"},
                  new Metadata[] {link.node(), expression},
                  false);
      wrappers.put(link.node(), wrapper);
      if (link.target() instanceof Metadata.OfValue place
          && place.value() instanceof GlobalVariable global
          && global.attachments().get("dbg") == null) {
        global.setAttachments(global.attachments().plus("dbg", wrapper));
      }
    }
    for (MetadataNode node : nodes) {
      MetadataNode list = node.node("globals");
      for (int i = 0; list != null && i < list.size(); i++) {
        if (wrappers.containsKey(list.operand(i))) {
          list.setOperand(i, wrappers.get(list.operand(i)));
        }
      }
    }
  }
}

package dev.jllc.ptx.debug;

import static java.util.Objects.requireNonNull;

import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.Metadata;
import dev.jllc.ir.MetadataNode;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The entries that stand for the source alone: types, namespaces, global variables and the abstract
 * forms of functions. Each is made when first asked for and filled in later, so cycles do no harm.
 */
final class Declarations {
  private final Entry unit;
  private final LineTable lines;
  private final Map<MetadataNode, Entry> entries = new HashMap<>();
  private final Deque<MetadataNode> unfilled = new ArrayDeque<>();
  private final Set<MetadataNode> placed = new HashSet<>();

  Declarations(Entry unit, LineTable lines) {
    this.unit = unit;
    this.lines = lines;
  }

  /** The nodes in a tuple. */
  static List<MetadataNode> nodesOf(@Nullable MetadataNode tuple) {
    List<MetadataNode> nodes = new ArrayList<>();
    for (int i = 0; tuple != null && i < tuple.size(); i++) {
      if (tuple.operand(i) instanceof MetadataNode node) {
        nodes.add(node);
      }
    }
    return nodes;
  }

  Entry unit() {
    return unit;
  }

  /** Null for {@code void}, and for a kind of node that has no entry. */
  @Nullable Entry of(@Nullable MetadataNode node) {
    int tag = node == null ? 0 : tagOf(node);
    if (node == null || tag == 0) {
      return null;
    }
    return entries.computeIfAbsent(
        node,
        unused -> {
          unfilled.add(node);
          return new Entry(tag);
        });
  }

  static int tagOf(MetadataNode node) {
    return switch (node.kind()) {
      case "DIBasicType" -> Dw.tag(node, "base_type");
      case "DIDerivedType" -> Dw.tag(node, "typedef");
      case "DICompositeType" -> Dw.tag(node, "structure_type");
      case "DISubroutineType" -> Dw.tag("subroutine_type");
      case "DISubrange" -> Dw.tag("subrange_type");
      case "DIEnumerator" -> Dw.tag("enumerator");
      case "DITemplateTypeParameter" -> Dw.tag("template_type_parameter");
      case "DITemplateValueParameter" -> Dw.tag(node, "template_value_parameter");
      case "DINamespace" -> Dw.tag("namespace");
      case "DISubprogram" -> Dw.tag("subprogram");
      case "DIGlobalVariable" -> Dw.tag("variable");
      case "DILocalVariable" -> Dw.tag(node.number("arg") > 0 ? "formal_parameter" : "variable");
      default -> 0;
    };
  }

  void finish() {
    List<MetadataNode> order = new ArrayList<>();
    while (!unfilled.isEmpty()) {
      MetadataNode node = unfilled.remove();
      Entry entry = requireNonNull(entries.get(node));
      fill(entry, node);
      entry.flag(Dw.At.DECLARATION, isMereDeclaration(node));
      if (node.kind().equals("DISubprogram") && !isMereDeclaration(node)) {
        entry.number(Dw.At.INLINE, 1);
      }
      of(parentOf(node));
      order.add(node);
    }
    for (MetadataNode node : order) {
      if (placed.add(node)) {
        Entry parent = isNestedInItself(node) ? null : of(parentOf(node));
        (parent != null ? parent : unit).add(requireNonNull(entries.get(node)));
      }
    }
  }

  private static boolean isMereDeclaration(MetadataNode node) {
    if (node.kind().equals("DISubprogram")) {
      return !node.text("spFlags").contains("Definition")
          && !node.text("isDefinition").equals("true");
    }
    return node.text("flags").contains("FwdDecl") || node.text("flags").contains("StaticMember");
  }

  /**
   * A function's types and statics go to the unit, since the function may have no abstract form.
   */
  private static @Nullable MetadataNode parentOf(MetadataNode node) {
    MetadataNode scope = node.node("scope");
    if (node.kind().equals("DILocalVariable")) {
      return LineTable.subprogramOf(scope);
    }
    return scope != null
            && (scope.kind().equals("DINamespace") || scope.kind().equals("DICompositeType"))
        ? scope
        : null;
  }

  private static boolean isNestedInItself(MetadataNode node) {
    MetadataNode at = node;
    for (int i = 0; i < LineTable.DEEPEST && at != null; i++) {
      at = parentOf(at);
    }
    return at != null;
  }

  /** Gives an entry the attributes and the children that the node describes. */
  void fill(Entry entry, MetadataNode node) {
    // In the other order, ptxas crashes on a function that has variables in its frame.
    entry
        .text(Dw.At.MIPS_LINKAGE_NAME, node.text("linkageName"))
        .text(Dw.At.NAME, node.text("name"));
    if (node.number("line") != 0) {
      entry
          .number(Dw.At.DECL_FILE, lines.fileNumber(node.node("file")))
          .number(Dw.At.DECL_LINE, node.number("line"));
    }
    entry.flag(Dw.At.ARTIFICIAL, node.text("flags").contains("Artificial"));
    switch (node.kind()) {
      case "DIBasicType" -> withSize(entry.number(Dw.At.ENCODING, Dw.encoding(node)), node);
      case "DIDerivedType" -> fillDerived(entry, node);
      case "DICompositeType" ->
          adopt(
              withSize(entry.reference(Dw.At.TYPE, of(node.node("baseType"))), node),
              node.node("elements"));
      case "DISubroutineType" -> fillSignature(entry, node, true);
      case "DISubrange" -> {
        if (node.number("count") > 0) {
          entry.number(Dw.At.UPPER_BOUND, node.number("count") - 1);
        }
      }
      case "DIEnumerator" -> fillEnumerator(entry, node);
      case "DISubprogram" ->
          fillSignature(
              entry.flag(Dw.At.EXTERNAL, !node.text("spFlags").contains("LocalToUnit")),
              node.node("type"),
              isMereDeclaration(node));
      default -> {
        entry
            .reference(Dw.At.TYPE, of(node.node("type")))
            .flag(Dw.At.EXTERNAL, node.text("isLocal").equals("false"));
        if (node.field("value") instanceof Metadata.OfValue value
            && value.value() instanceof ConstantInt number) {
          entry.number(Dw.At.CONST_VALUE, number.signed());
        }
      }
    }
    for (MetadataNode parameter : nodesOf(node.node("templateParams"))) {
      if (parameter.kind().startsWith("DITemplate") && parameter.node("templateParams") == null) {
        fill(entry.add(new Entry(tagOf(parameter))), parameter);
      }
    }
  }

  /** The reader keeps a long number as its digits. One of over 64 bits gets no value. */
  private static void fillEnumerator(Entry entry, MetadataNode node) {
    String digits = node.text("value");
    if (digits.isEmpty()) {
      entry.number(Dw.At.CONST_VALUE, node.number("value"));
    } else if (digits.matches("-?[0-9]{1,20}")) {
      BigInteger value = new BigInteger(digits);
      if (value.bitLength() < Long.SIZE) {
        entry.number(Dw.At.CONST_VALUE, value.longValue());
      } else if (value.signum() > 0 && value.bitLength() == Long.SIZE) {
        entry.with(Dw.At.CONST_VALUE, Dw.FORM_UDATA, new Section().unsigned(value.longValue()));
      }
    }
  }

  private static Entry withSize(Entry entry, MetadataNode type) {
    return type.number("size") == 0
        ? entry
        : entry.number(Dw.At.BYTE_SIZE, (type.number("size") + 7) / 8);
  }

  /**
   * Members keep their order. Subranges and enumerators may be shared, so each owner has its own.
   */
  private void adopt(Entry owner, @Nullable MetadataNode elements) {
    for (MetadataNode element : nodesOf(elements)) {
      boolean shared = element.kind().equals("DISubrange") || element.kind().equals("DIEnumerator");
      if (shared && element.node("templateParams") == null) {
        fill(owner.add(new Entry(tagOf(element))), element);
      } else if (!element.kind().equals("DICompositeType")
          && tagOf(element) != 0
          && placed.add(element)) {
        owner.add(requireNonNull(of(element)));
      }
    }
  }

  private void fillDerived(Entry entry, MetadataNode node) {
    entry.reference(Dw.At.TYPE, of(node.node("baseType")));
    if (entry.tag == Dw.tag("pointer_type")
        || entry.tag == Dw.tag("reference_type")
        || entry.tag == Dw.tag("rvalue_reference_type")) {
      entry.number(
          Dw.At.ADDRESS_CLASS,
          node.field("dwarfAddressSpace") == null
              ? Dw.CLASS_GENERIC
              : node.number("dwarfAddressSpace"));
    } else if (entry.tag == Dw.tag("ptr_to_member_type")) {
      entry.reference(Dw.At.CONTAINING_TYPE, of(node.node("extraData")));
    } else if ((entry.tag == Dw.tag("member") || entry.tag == Dw.tag("inheritance"))
        && !isMereDeclaration(node)) {
      long offset = node.number("offset");
      if (node.text("flags").contains("BitField")) {
        // DWARF 2 counts from the most significant bit of the bytes that hold the field.
        long bytes = (offset % 8 + node.number("size") + 7) / 8;
        entry
            .number(Dw.At.BYTE_SIZE, bytes)
            .number(Dw.At.BIT_SIZE, node.number("size"))
            .number(Dw.At.BIT_OFFSET, 8 * bytes - offset % 8 - node.number("size"));
      }
      entry.expression(
          Dw.At.DATA_MEMBER_LOCATION, new Section().u8(Dw.OP_PLUS_UCONST).unsigned(offset / 8));
    }
  }

  private void fillSignature(
      Entry entry, @Nullable MetadataNode signature, boolean withParameters) {
    MetadataNode types = signature == null ? null : signature.node("types");
    for (int i = 0; types != null && i < types.size() && (i == 0 || withParameters); i++) {
      Entry type = types.operand(i) instanceof MetadataNode node ? of(node) : null;
      (i == 0 ? entry : entry.add(type == null ? "unspecified_parameters" : "formal_parameter"))
          .reference(Dw.At.TYPE, type);
    }
  }

  int fileNumber(@Nullable MetadataNode scope) {
    return lines.fileNumber(scope == null ? null : scope.node("file"));
  }
}

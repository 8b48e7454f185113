package dev.jllc.ir.print;

import dev.jllc.ir.Attachments;
import dev.jllc.ir.Metadata;
import dev.jllc.ir.MetadataNode;
import dev.jllc.ir.Names;
import dev.jllc.ir.Value;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Spells metadata. Nodes are numbered as they are first mentioned, and defined at the end. */
final class MetadataSpeller {
  /** The fields that hold nothing but strings, which they spell without the {@code !}. */
  private static final Set<String> STRING_FIELDS =
      Set.of(
          ("name linkageName filename directory checksum source producer flags splitDebugFilename"
                  + " sysroot sdk identifier targetFuncName configMacros includePath apinotes"
                  + " setter getter header isysroot")
              .split(" "));

  private final ValueSpeller values;
  private final Map<MetadataNode, Integer> numbers = new IdentityHashMap<>();
  private final List<MetadataNode> numbered = new ArrayList<>();

  MetadataSpeller(ValueSpeller values) {
    this.values = values;
  }

  /** Each as {@code !kind !N}. */
  List<String> attachments(Attachments attachments) {
    List<String> spelt = new ArrayList<>();
    for (int i = 0; i < attachments.size(); i++) {
      spelt.add(identifier(attachments.kind(i)) + " " + spell(attachments.node(i)));
    }
    return spelt;
  }

  String namedDefinition(String name, List<MetadataNode> nodes) {
    return nodes.stream()
        .map(this::spell)
        .collect(Collectors.joining(", ", identifier(name) + " = !{", "}"));
  }

  /** The lines that define every node mentioned so far, and all that those mention. */
  List<String> definitions() {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < numbered.size(); i++) {
      MetadataNode node = numbered.get(i);
      lines.add("!" + i + " = " + (node.isDistinct() ? "distinct " : "") + contents(node));
    }
    return lines;
  }

  String spell(@Nullable Metadata metadata) {
    if (metadata instanceof MetadataNode node) {
      return isPrintedInPlace(node) ? contents(node) : "!" + number(node);
    } else if (metadata instanceof Metadata.Text text) {
      return "!" + Names.quote(text.bytes());
    } else if (metadata instanceof Metadata.Numeral numeral) {
      return Long.toString(numeral.value());
    } else if (metadata instanceof Metadata.Word word) {
      return word.text();
    } else if (metadata instanceof Metadata.OfValue wrapper) {
      Value value = wrapper.value();
      return value == null ? wrapper.type() + " poison" : values.typed(value);
    }
    return "null";
  }

  /** Holding other nodes is a mistake for these kinds, and might make a cycle. */
  private static boolean isPrintedInPlace(MetadataNode node) {
    return (node.kind().equals("DIExpression") || node.kind().equals("DIArgList"))
        && IntStream.range(0, node.size()).noneMatch(i -> node.operand(i) instanceof MetadataNode);
  }

  private int number(MetadataNode node) {
    return numbers.computeIfAbsent(
        node,
        fresh -> {
          numbered.add(fresh);
          return numbered.size() - 1;
        });
  }

  private String contents(MetadataNode node) {
    if (node.kind().isEmpty()) {
      return "!" + braced(node);
    }
    StringJoiner fields = new StringJoiner(", ", "!" + node.kind() + "(", ")");
    for (int i = 0; i < node.size(); i++) {
      String name = node.fieldName(i);
      fields.add(
          name == null ? spell(node.operand(i)) : name + ": " + field(node, name, node.operand(i)));
    }
    return fields.toString();
  }

  private String braced(MetadataNode tuple) {
    StringJoiner operands = new StringJoiner(", ", "{", "}");
    for (int i = 0; i < tuple.size(); i++) {
      operands.add(spell(tuple.operand(i)));
    }
    return operands.toString();
  }

  private String field(MetadataNode owner, String name, @Nullable Metadata value) {
    if (value instanceof Metadata.Text text
        && (STRING_FIELDS.contains(name) || owner.kind().equals("DIMacro"))) {
      return Names.quote(text.bytes());
    }
    return name.equals("operands") && value instanceof MetadataNode tuple
        ? braced(tuple)
        : spell(value);
  }

  /** Names of metadata have no quoted form; odd bytes are escaped where they stand. */
  private static String identifier(String name) {
    StringBuilder spelt = new StringBuilder("!");
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      boolean leadingDigit = i == 0 && Character.isDigit(c);
      spelt.append(Names.needsNoQuotes(c) && !leadingDigit ? String.valueOf(c) : Names.escape(c));
    }
    return spelt.toString();
  }
}

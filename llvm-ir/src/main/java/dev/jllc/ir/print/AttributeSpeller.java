package dev.jllc.ir.print;

import dev.jllc.ir.Attribute;
import dev.jllc.ir.AttributeSet;
import dev.jllc.ir.Names;
import dev.jllc.ir.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Spells attributes, and numbers the groups that function attributes are printed as. */
final class AttributeSpeller {
  private final Map<String, Integer> groups = new LinkedHashMap<>();

  /** The attributes of a parameter or a result. */
  static String inline(AttributeSet attributes) {
    return spell(attributes, false);
  }

  /** {@code #N}, or nothing for an empty set. */
  String group(AttributeSet attributes) {
    return attributes.isEmpty()
        ? ""
        : "#" + groups.computeIfAbsent(spell(attributes, true), text -> groups.size());
  }

  List<String> groupDefinitions() {
    return groups.entrySet().stream()
        .map(group -> "attributes #" + group.getValue() + " = { " + group.getKey() + " }")
        .toList();
  }

  private static String spell(AttributeSet attributes, boolean inGroup) {
    Words words = new Words();
    for (Attribute attribute : attributes.all()) {
      words.add(spell(attribute, inGroup));
    }
    return words.toString();
  }

  private static String spell(Attribute attribute, boolean inGroup) {
    String name = attribute.name();
    String text = attribute.text();
    if (attribute.quoted()) {
      return Names.quote(name) + (text.isEmpty() ? "" : "=" + Names.quote(text));
    }
    if (name.equals("align") || (inGroup && name.equals("alignstack"))) {
      return name + (inGroup ? "=" : " ") + text;
    }
    Type type = attribute.type();
    String argument = new Words().add(type == null ? "" : type).add(text).toString();
    return argument.isEmpty() ? name : name + "(" + argument + ")";
  }
}

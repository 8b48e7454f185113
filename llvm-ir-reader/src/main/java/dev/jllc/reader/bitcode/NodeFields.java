package dev.jllc.reader.bitcode;

import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.Metadata;
import dev.jllc.ir.MetadataNode;
import dev.jllc.reader.bitcode.stream.Fields;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects the named fields of a debug-info node as text would have them, by a layout that names
 * the fields of its record in order.
 *
 * <p>A layout has words between blanks. A bare name is a reference to other metadata, {@code -} is
 * passed over, and any other field is {@code name:kind}, with the kinds of {@link #decode}. As in
 * text, fields at their default are left out, unless the name begins with {@code !}.
 */
final class NodeFields {
  private static final Metadata TRUE = new Metadata.Word("true");
  private static final Metadata FALSE = new Metadata.Word("false");

  private final MetadataTable metadata;
  private final Fields fields;
  private final List<String> names = new ArrayList<>();
  private final List<@Nullable Metadata> values = new ArrayList<>();

  NodeFields(MetadataTable metadata, Fields fields) {
    this.metadata = metadata;
    this.fields = fields;
  }

  /** Takes fields until the layout or the record ends. */
  NodeFields take(String layout) {
    for (String word : layout.strip().replace('\n', ' ').split(" ", -1)) {
      if (!fields.hasNext()) {
        break;
      }
      long field = fields.next();
      if (!word.equals("-")) {
        take(word, field);
      }
    }
    return this;
  }

  private void take(String word, long field) {
    boolean always = word.startsWith("!");
    int colon = word.indexOf(':');
    String name = word.substring(always ? 1 : 0, colon < 0 ? word.length() : colon);
    String kind = colon < 0 ? "" : word.substring(colon + 1);
    Metadata value = decode(kind, field);
    boolean isDefault =
        switch (kind) {
          case "usuallyTrue" -> field != 0;
          case "extent" -> value == null || (value instanceof Metadata.Numeral n && n.value() == 0);
          default -> field == 0;
        };
    if (always || !isDefault) {
      add(name, value);
    }
  }

  private @Nullable Metadata decode(String kind, long field) {
    return switch (kind) {
      case "" -> metadata.optional(field);
      case "node" -> metadata.get(field);
      case "string" -> field == 0 ? new Metadata.Text("") : metadata.optional(field);
      case "bound", "extent" -> asNumeral(metadata.optional(field));
      case "unsigned" -> unsigned(field);
      case "signed" -> new Metadata.Numeral(field);
      case "int" -> new Metadata.Numeral((int) field);
      case "rotated" -> new Metadata.Numeral(unrotate(field));
      case "plusOne" -> unsigned(field - 1);
      case "bool", "usuallyTrue" -> field != 0 ? TRUE : FALSE;
      default -> DwarfWords.spell(kind, field);
    };
  }

  static long unrotate(long field) {
    return (field & 1) == 0 ? field >>> 1 : ~(field >>> 1);
  }

  static Metadata unsigned(long value) {
    return value >= 0
        ? new Metadata.Numeral(value)
        : new Metadata.Word(Long.toUnsignedString(value));
  }

  /** Text spells a constant size or bound as a bare number. */
  private static @Nullable Metadata asNumeral(@Nullable Metadata bound) {
    return bound instanceof Metadata.OfValue wrapper && wrapper.value() instanceof ConstantInt value
        ? new Metadata.Numeral(value.signed())
        : bound;
  }

  NodeFields add(String name, @Nullable Metadata value) {
    names.add(name);
    values.add(value);
    return this;
  }

  NodeFields addIf(boolean set, String flag) {
    return set ? add(flag, TRUE) : this;
  }

  MetadataNode define(MetadataNode node, String kind, boolean distinct) {
    return node.define(
        kind, names.toArray(new String[0]), values.toArray(new Metadata[0]), distinct);
  }
}

package dev.jllc.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The attributes of one function, result or parameter. Immutable. */
public final class AttributeSet {
  public static final AttributeSet EMPTY = new AttributeSet(new Attribute[0]);

  private final Attribute[] attributes;

  /** A bit for the hash of each name, since most searches are for one that is absent. */
  private final long nameBits;

  /** Worked out on first use; threads that race get the same answer. */
  private int effects = -1;

  private AttributeSet(Attribute[] attributes) {
    this.attributes = attributes;
    long bits = 0;
    for (Attribute attribute : attributes) {
      bits |= bitOf(attribute.name());
    }
    nameBits = bits;
  }

  private static long bitOf(String name) {
    return 1L << (name.hashCode() & (Long.SIZE - 1));
  }

  /** The {@link Effects} that these allow, as the attributes of a function or a call. */
  int effects() {
    int known = effects;
    if (known < 0) {
      known = Effects.declaredBy(this);
      effects = known;
    }
    return known;
  }

  public static AttributeSet of(List<Attribute> attributes) {
    return attributes.isEmpty() ? EMPTY : new AttributeSet(attributes.toArray(EMPTY.attributes));
  }

  public boolean isEmpty() {
    return attributes.length == 0;
  }

  public Attribute first() {
    return attributes[0];
  }

  public List<Attribute> all() {
    return List.of(attributes);
  }

  public @Nullable Attribute get(String name) {
    if ((nameBits & bitOf(name)) == 0) {
      return null;
    }
    for (Attribute attribute : attributes) {
      if (attribute.name().equals(name)) {
        return attribute;
      }
    }
    return null;
  }

  public boolean has(String name) {
    return get(name) != null;
  }

  /** The attribute's argument; empty where it has none or is absent. */
  public String text(String name) {
    Attribute attribute = get(name);
    return attribute == null ? "" : attribute.text();
  }

  /** The argument of {@code align} or its like; 0 where the attribute is absent. */
  public long number(String name) {
    Attribute attribute = get(name);
    return attribute == null || attribute.quoted() ? 0 : Long.parseUnsignedLong(attribute.text());
  }

  /** The argument of {@code byval} or its like. */
  public @Nullable Type type(String name) {
    Attribute attribute = get(name);
    return attribute == null ? null : attribute.type();
  }

  /** Replaces an attribute of the same name. */
  public AttributeSet with(Attribute attribute) {
    List<Attribute> all = new ArrayList<>(without(attribute.name()).all());
    all.add(attribute);
    return of(all);
  }

  public AttributeSet without(String name) {
    List<Attribute> rest = new ArrayList<>();
    for (Attribute attribute : attributes) {
      if (!attribute.name().equals(name)) {
        rest.add(attribute);
      }
    }
    return of(rest);
  }
}

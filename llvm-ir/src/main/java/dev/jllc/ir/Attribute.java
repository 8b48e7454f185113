package dev.jllc.ir;

import org.jspecify.annotations.Nullable;

/**
 * An attribute, held generically so that those of newer LLVM releases pass through.
 *
 * @param text the argument without its parentheses or quotes, or empty: {@code 16} for {@code align
 *     16}, {@code argmem: read} for {@code memory(argmem: read)}
 * @param type the argument of {@code byval} and its kin
 * @param quoted whether it is a string attribute, {@code "name"="text"}
 */
public record Attribute(String name, String text, @Nullable Type type, boolean quoted) {
  public static Attribute flag(String name) {
    return new Attribute(name, "", null, false);
  }

  public static Attribute number(String name, long value) {
    return new Attribute(name, Long.toString(value), null, false);
  }

  public static Attribute string(String name, String value) {
    return new Attribute(name, value, null, true);
  }
}

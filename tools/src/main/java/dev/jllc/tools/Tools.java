package dev.jllc.tools;

import org.jspecify.annotations.Nullable;

/** The tools by name. A tool's classes load only when it is asked for. */
public final class Tools {
  private Tools() {}

  public static @Nullable Tool named(String name) {
    return switch (name) {
      case "jllc" -> null;
      default -> null;
    };
  }
}

package dev.jllc.filecheck.script;

import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Expands {@code %s}, {@code %S}, {@code %p/}, {@code %t}, {@code %T} and {@code %%} in a word. */
public record PathSubstitutions(Path test, Path scratch) implements UnaryOperator<String> {
  private static final Pattern USE = Pattern.compile("%(?:[sStT%]|p(?=/))");

  @Override
  public String apply(String word) {
    return USE.matcher(word).replaceAll(use -> Matcher.quoteReplacement(value(use.group())));
  }

  private String value(String use) {
    return switch (use) {
      case "%s" -> test.toString();
      case "%S", "%p" -> String.valueOf(test.getParent());
      case "%t" -> scratch.resolve(test.getFileName() + ".tmp").toString();
      case "%T" -> scratch.toString();
      default -> "%";
    };
  }
}

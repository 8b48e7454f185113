package dev.jllc.dsl.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A text in the rule language, and the name that errors call it by. */
public record RuleFile(String name, String text) {
  public static RuleFile read(Path path) throws IOException {
    return new RuleFile(path.toString(), new String(Files.readAllBytes(path), UTF_8));
  }

  /** The name without its directory and extension, as part of a Java identifier. */
  public String stem() {
    return name.replaceAll("^.*[/\\\\]|\\.td$", "").replaceAll("\\W", "_");
  }
}

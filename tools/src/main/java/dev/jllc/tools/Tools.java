package dev.jllc.tools;

import dev.jllc.tools.jllc.Jllc;
import dev.jllc.tools.jllc.Jopt;
import dev.jllc.tools.run.JptxRun;
import dev.jllc.tools.testing.Jfilecheck;
import dev.jllc.tools.testing.Jlit;
import org.jspecify.annotations.Nullable;

/** The tools by name. A tool's classes load only when it is asked for. */
public final class Tools {
  private Tools() {}

  public static @Nullable Tool named(String name) {
    return switch (name) {
      case "jllc" -> new Jllc();
      case "jfilecheck" -> new Jfilecheck();
      case "jlit" -> new Jlit();
      case "jopt" -> new Jopt();
      case "jptx-run" -> new JptxRun();
      default -> null;
    };
  }
}

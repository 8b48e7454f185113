package dev.jllc.ir.diag;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jllc.ir.Function;
import dev.jllc.ir.GlobalValue;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.MetadataNode;
import dev.jllc.ir.Names;
import org.jspecify.annotations.Nullable;

/**
 * Where a diagnostic points.
 *
 * @param line counted from 1; 0 where there is none
 * @param column in characters, counted from 1; 0 where there is none
 * @param excerpt the line and a caret under it, or else a note on the place, or nothing
 */
public record Location(String file, int line, int column, String excerpt) {
  private static final int EXCERPT_REACH = 200;

  public static Location ofFile(String file) {
    return new Location(file, 0, 0, "");
  }

  public static Location inText(String file, byte[] text, int position) {
    int offset = Math.min(position, text.length);
    int line = 1;
    int start = 0;
    for (int i = 0; i < offset; i++) {
      if (text[i] == '\n') {
        line++;
        start = i + 1;
      }
    }
    int end = offset;
    while (end < text.length
        && end < offset + EXCERPT_REACH
        && text[end] != '\n'
        && text[end] != '\r') {
      end++;
    }
    String before = new String(text, start, offset - start, UTF_8).replace("\uFEFF", "");
    String shown = before.substring(Math.max(0, before.length() - EXCERPT_REACH));
    String excerpt =
        (shown + new String(text, offset, end - offset, UTF_8)).replaceAll("[\\p{Cc}&&[^\t]]", "?")
            + "\n"
            + shown.replaceAll("[^\t]", " ")
            + "^";
    return new Location(file, line, before.codePointCount(0, before.length()) + 1, excerpt);
  }

  /** Its place in the text, or else its {@code !dbg} place, or else its function. */
  public static Location of(Instruction instruction) {
    Function function = instruction.function();
    if (instruction.position() != SourceMap.NOWHERE) {
      return function.module().sources().locate(instruction.position());
    }
    MetadataNode place = instruction.debugLocation();
    MetadataNode scope = place == null ? null : place.node("scope");
    return place == null || scope == null
        ? of(function)
        : inDebugInfo(place, scope.node("file"), function);
  }

  public static Location of(GlobalValue global) {
    if (global.position() != SourceMap.NOWHERE) {
      return global.module().sources().locate(global.position());
    }
    MetadataNode subprogram = global.attachments().get("dbg");
    return subprogram == null
        ? byName(global)
        : inDebugInfo(subprogram, subprogram.node("file"), global);
  }

  private static Location inDebugInfo(
      MetadataNode place, @Nullable MetadataNode file, GlobalValue owner) {
    if (file == null || place.number("line") == 0) {
      return byName(owner);
    }
    String name = Names.decode(file.text("filename"));
    return new Location(
        name, (int) place.number("line"), (int) place.number("column"), "  in " + owner);
  }

  private static Location byName(GlobalValue global) {
    return new Location(global.module().name(), 0, 0, "  in " + global);
  }
}

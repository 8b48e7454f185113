package dev.jllc.tools.stats;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What one kernel holds. It is counted in the PTX text, so that inline assembly counts too. */
final class KernelBody {
  private static final Pattern COMMENT_OR_STRING =
      Pattern.compile("//.*|/\\*(?s:.*?)\\*/|\"[^\"\n]*\"|(?m:^[ \t]*\\.loc\\s.*)");
  private static final Pattern ENTRY = Pattern.compile("\\.entry\\s+([\\w$%]+)[^{;]*\\{");

  /** Braces, labels and a guard, and then the opcode or the directive. */
  private static final Pattern STATEMENT =
      Pattern.compile("(?:[\\s{}]++|[\\w$%]++\\s*:(?!:))*+(?:@!?[\\w$%]+\\s+)?([\\w.:]+)");

  private static final Pattern REGISTERS = Pattern.compile("\\.reg\\s+\\.(\\w+)\\s+%\\w+<(\\d+)>");
  private static final Pattern FRAME =
      Pattern.compile("\\.local\\s+\\.align\\s+\\d+\\s+\\.b8\\s+[\\w$]+\\[(\\d+)]");

  final Map<InstructionClass, Integer> instructions = new EnumMap<>(InstructionClass.class);

  /** By type; those that inline assembly declares one by one are left out. */
  final Map<String, Integer> registers = new LinkedHashMap<>();

  long localBytes;

  private KernelBody(String body) {
    for (String statement : body.split(";", -1)) {
      Matcher start = STATEMENT.matcher(statement);
      if (start.lookingAt()) {
        count(start.group(1), statement);
      }
    }
  }

  /** The kernels of a module, by name. */
  static Map<String, KernelBody> allIn(String ptx) {
    String code = COMMENT_OR_STRING.matcher(ptx).replaceAll("");
    Map<String, KernelBody> kernels = new HashMap<>();
    for (Matcher entry = ENTRY.matcher(code); entry.find(); ) {
      String body = code.substring(entry.end(), endOfBlock(code, entry.end()));
      kernels.put(entry.group(1), new KernelBody(body));
    }
    return kernels;
  }

  private void count(String head, String statement) {
    if (!head.startsWith(".")) {
      instructions.merge(InstructionClass.of(head), 1, Integer::sum);
      return;
    }
    Matcher declared = REGISTERS.matcher(statement);
    if (declared.find()) { // Numbers start at 1, so one more is declared than used.
      registers.merge(declared.group(1), Integer.parseInt(declared.group(2)) - 1, Integer::sum);
    }
    Matcher frame = FRAME.matcher(statement);
    if (frame.find()) {
      localBytes += Long.parseLong(frame.group(1));
    }
  }

  private static int endOfBlock(String code, int start) {
    int at = start;
    for (int depth = 1; depth > 0 && at < code.length(); at++) {
      switch (code.charAt(at)) {
        case '{' -> depth++;
        case '}' -> depth--;
        default -> {}
      }
    }
    return at;
  }
}

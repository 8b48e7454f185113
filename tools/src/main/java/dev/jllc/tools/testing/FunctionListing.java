package dev.jllc.tools.testing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One function of a tool's output, in PTX or LLVM IR, with runs of blanks reduced to one space.
 *
 * @param label the text that finds the function
 * @param body the lines after the opening brace, up to the last instruction
 */
record FunctionListing(String label, boolean braceFollowsLabel, List<String> body) {
  /** The first line of a definition in LLVM IR; the group is its name. */
  static final Pattern IR_HEADER =
      Pattern.compile("\\s*define\\b[^@]*@(\"[^\"]*\"|[-\\w$.]+)\\(.*");

  private static final Pattern PTX_HEADER =
      Pattern.compile(
          "(?:\\.\\w+ )*\\.(?:entry|func) (?:\\.attribute\\(.*?\\)\\) ?)?(?:\\(.*?\\) ?)?([\\w$]+)\\(.*");
  private static final Pattern COMMENT_OR_STRING = Pattern.compile("//.*|\"[^\"]*\"");

  /** The functions that {@code output} defines, by {@link #key}. */
  static Map<String, FunctionListing> findAll(String output) {
    Map<String, FunctionListing> functions = new HashMap<>();
    Iterator<String> lines =
        output.lines().map(line -> line.strip().replaceAll("\\s+", " ")).iterator();
    while (lines.hasNext()) {
      String line = lines.next();
      Matcher ir = IR_HEADER.matcher(line);
      Matcher ptx = PTX_HEADER.matcher(line);
      if (ir.matches()) {
        functions.put(key(ir.group(1)), new FunctionListing(line, false, body(lines)));
      } else if (ptx.matches() && skipToBody(line, lines)) {
        functions.put(
            key(ptx.group(1)), new FunctionListing(ptx.group(1) + "(", true, body(lines)));
      }
    }
    return functions;
  }

  /** What a function's names in the IR and in PTX have in common. */
  static String key(String name) {
    return name.replace("\"", "").replaceAll("[^\\w$]", "_\\$_");
  }

  /** Returns false if the header turns out to be a declaration's. */
  private static boolean skipToBody(String header, Iterator<String> lines) {
    String line = header;
    while (!line.equals("{") && !line.endsWith(";") && lines.hasNext()) {
      line = lines.next();
    }
    return line.equals("{");
  }

  private static List<String> body(Iterator<String> lines) {
    List<String> body = new ArrayList<>();
    int depth = 1;
    int lastInstruction = 0;
    while (depth > 0 && lines.hasNext()) {
      String line = lines.next();
      String code = COMMENT_OR_STRING.matcher(line).replaceAll("");
      depth += count('{', code) - count('}', code);
      body.add(line);
      if (depth > 0 && !code.isBlank()) {
        lastInstruction = body.size();
      }
    }
    return List.copyOf(body.subList(0, lastInstruction));
  }

  private static int count(char brace, String code) {
    return (int) code.chars().filter(c -> c == brace).count();
  }

  /** The comment lines that check this function under {@code prefix}. */
  List<String> checks(String prefix) {
    List<String> checks = new ArrayList<>(List.of(check(prefix + "-LABEL", label)));
    if (braceFollowsLabel) {
      checks.add(check(prefix, "{"));
    }
    for (String line : body) {
      checks.add(line.isEmpty() ? "; " + prefix + "-EMPTY:" : check(prefix + "-NEXT", line));
    }
    return checks;
  }

  private static String check(String directive, String text) {
    boolean looksLikePattern = text.contains("{{") || text.contains("[[");
    return "; " + directive + (looksLikePattern ? "{LITERAL}: " : ": ") + text;
  }
}

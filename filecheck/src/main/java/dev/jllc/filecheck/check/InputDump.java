package dev.jllc.filecheck.check;

import dev.jllc.filecheck.check.Finding.Note;
import dev.jllc.filecheck.text.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Prints the input with the findings marked below the lines that they concern. */
final class InputDump {
  static final String HELP =
      """
      The dump lists the input's lines by number. Below a line, ^~~ marks a place that a directive
      matched or searched from, followed by the directive and its line in the check file. Errors are
      always marked, matches with -v, and discarded matches and absent CHECK-NOT patterns with -vv.
      --dump-input-filter and --dump-input-context choose the lines.
      """;

  private static final int DEFAULT_CONTEXT = 5;

  private InputDump() {}

  static String print(Source input, List<Finding> findings, Options options) {
    Map<Integer, List<String>> marks = new HashMap<>();
    for (Finding finding : findings) {
      for (Note note : finding.notes()) {
        marks
            .computeIfAbsent(input.lineOf(note.span().start()), unused -> new ArrayList<>())
            .add(input.underline(note.span()) + " " + caption(finding, note));
      }
    }
    BitSet shown = shownLines(input, findings, options);
    var dump = new StringBuilder("\nInput was (" + input.name() + "):\n<<<<<<\n");
    for (int line = 1; line <= input.lineCount(); line++) {
      if (shown.get(line)) {
        dump.append("%6d: %s\n".formatted(line, input.text(input.line(line))));
        marks.getOrDefault(line, List.of()).forEach(mark -> dump.append("        " + mark + "\n"));
      } else if (line == 1 || shown.get(line - 1)) {
        dump.append("   ...\n");
      }
    }
    return dump.append(">>>>>>\n").toString();
  }

  private static String caption(Finding finding, Note note) {
    Directive directive = finding.directive();
    String text =
        finding.isError() && note.equals(finding.notes().get(0))
            ? "error: " + finding.message()
            : note.text();
    return "%s (line %d): %s".formatted(directive.name(), directive.line(), text);
  }

  private static BitSet shownLines(Source input, List<Finding> findings, Options options) {
    var shown = new BitSet();
    List<String> filters = options.all(Option.DUMP_INPUT_FILTER);
    if (filters.contains("all")
        || (filters.isEmpty() && options.all(Option.DUMP_INPUT).contains("always"))) {
      shown.set(1, input.lineCount() + 1);
      return shown;
    }
    boolean errorsOnly = filters.stream().allMatch("error"::equals);
    int context =
        options.all(Option.DUMP_INPUT_CONTEXT).stream()
            .mapToInt(Integer::parseInt)
            .max()
            .orElse(DEFAULT_CONTEXT);
    findings.stream()
        .filter(finding -> finding.isError() || !errorsOnly)
        .flatMap(finding -> finding.notes().stream())
        .mapToInt(note -> input.lineOf(note.span().start()))
        .forEach(
            line ->
                shown.set(
                    Math.max(1, line - context), Math.min(input.lineCount(), line + context) + 1));
    return shown;
  }
}

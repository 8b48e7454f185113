package dev.jllc.ptx.debug;

import dev.jllc.ir.MetadataNode;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes {@code .loc} and {@code .file}, from which ptxas builds the line table. */
final class LineTable {
  /** Bounds the walks along scopes and inlined calls, which damaged metadata could make endless. */
  static final int DEEPEST = 256;

  private final boolean showsInlining;
  private final StringBuilder out;
  private final Map<String, Integer> fileNumbers = new LinkedHashMap<>();
  private final Map<MetadataNode, Integer> numbersOfFiles = new IdentityHashMap<>();
  private final Map<String, Integer> functionNames = new LinkedHashMap<>();
  private final Map<MetadataNode, String> directives = new IdentityHashMap<>();
  private @Nullable MetadataNode currentCall;
  private String currentDirective = "";

  LineTable(boolean showsInlining, StringBuilder out) {
    this.showsInlining = showsInlining;
    this.out = out;
  }

  /** The subprogram that a scope lies in. */
  static @Nullable MetadataNode subprogramOf(@Nullable MetadataNode scope) {
    MetadataNode at = scope;
    for (int i = 0; i < DEEPEST && at != null && !at.kind().equals("DISubprogram"); i++) {
      at = at.node("scope");
    }
    return at;
  }

  void beginFunction(MetadataNode subprogram) {
    long line =
        subprogram.number("scopeLine") != 0
            ? subprogram.number("scopeLine")
            : subprogram.number("line");
    currentCall = null;
    currentDirective = "";
    write(
        "\t.loc\t"
            + fileNumber(subprogram.node("file"))
            + " "
            + (line & Integer.MAX_VALUE)
            + " 0\n");
  }

  void locate(MetadataNode location) {
    MetadataNode call = showsInlining ? location.node("inlinedAt") : null;
    if (call != currentCall && call != null) {
      // ptxas finds an inlined call among the places that it has been told of before.
      List<MetadataNode> calls = new ArrayList<>();
      for (MetadataNode at = call;
          at != null && calls.size() < DEEPEST;
          at = at.node("inlinedAt")) {
        calls.add(at);
      }
      for (int i = calls.size() - 1; i >= 0; i--) {
        write(directive(calls.get(i)));
      }
    }
    currentCall = call;
    write(directive(location));
  }

  private void write(String directive) {
    if (!directive.equals(currentDirective)) {
      out.append(directive);
      currentDirective = directive;
    }
  }

  private String directive(MetadataNode location) {
    String directive = directives.get(location);
    if (directive == null) {
      StringBuilder text = appendPlace(new StringBuilder(64).append("\t.loc\t"), location);
      MetadataNode call = showsInlining ? location.node("inlinedAt") : null;
      MetadataNode callee = call == null ? null : subprogramOf(location.node("scope"));
      if (call != null && callee != null) {
        String name = callee.text(callee.text("linkageName").isEmpty() ? "name" : "linkageName");
        appendPlace(
            text.append(", function_name $L__info_string")
                .append(numberOf(name, functionNames))
                .append(", inlined_at "),
            call);
      }
      directive = text.append('\n').toString();
      directives.put(location, directive);
    }
    return directive;
  }

  private StringBuilder appendPlace(StringBuilder text, MetadataNode location) {
    MetadataNode scope = location.node("scope");
    return text.append(fileNumber(scope == null ? null : scope.node("file")))
        .append(' ')
        .append(location.number("line") & Integer.MAX_VALUE)
        .append(' ')
        .append(location.number("column") & Integer.MAX_VALUE);
  }

  /** Counted from 1. */
  int fileNumber(@Nullable MetadataNode file) {
    Integer number = numbersOfFiles.get(file);
    if (number == null) {
      // An empty name crashes ptxas.
      number =
          1
              + numberOf(
                  file == null || file.text("filename").isEmpty() ? "<unknown>" : pathOf(file),
                  fileNumbers);
      numbersOfFiles.put(file, number);
    }
    return number;
  }

  private static String pathOf(MetadataNode file) {
    String name = file.text("filename");
    String directory = file.text("directory");
    boolean absolute = name.startsWith("/") || name.startsWith("\\") || name.startsWith(":", 1);
    return absolute || directory.isEmpty()
        ? name
        : directory + (directory.endsWith("/") ? "" : "/") + name;
  }

  private static int numberOf(String key, Map<String, Integer> numbers) {
    Integer known = numbers.putIfAbsent(key, numbers.size());
    return known != null ? known : numbers.size() - 1;
  }

  void finish() {
    for (Map.Entry<String, Integer> file : fileNumbers.entrySet()) {
      out.append("\t.file\t").append(file.getValue() + 1).append(" \"");
      appendEscaped(file.getKey());
      out.append("\"\n");
    }
    if (!functionNames.isEmpty()) {
      Section strings = new Section(".debug_str");
      for (Map.Entry<String, Integer> name : functionNames.entrySet()) {
        strings.label("$L__info_string" + name.getValue()).string(name.getKey());
      }
      out.append(strings);
    }
  }

  /** ptxas takes only ASCII, and ends a string at any quote. */
  private void appendEscaped(String bytes) {
    for (int i = 0; i < bytes.length(); i++) {
      char c = bytes.charAt(i);
      if (c == '\\') {
        out.append("\\\\");
      } else if (c < ' ' || c > '~' || c == '"') {
        out.append('\\').append(c >> 6 & 3).append(c >> 3 & 7).append(c & 7);
      } else {
        out.append(c);
      }
    }
  }
}

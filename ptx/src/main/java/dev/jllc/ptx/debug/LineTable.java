package dev.jllc.ptx.debug;

import dev.jllc.ir.MetadataNode;
import dev.jllc.ptx.machine.PtxText;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes {@code .loc} and {@code .file}, from which ptxas builds the line table. */
final class LineTable {
  /** Bounds the walks along scopes and inlined calls, which damaged metadata could make endless. */
  static final int DEEPEST = 256;

  /** Where in the output a directive was first printed. */
  private record Directive(int start, int end) {}

  private final boolean showsInlining;
  private final PtxText out;
  private final Map<String, Integer> fileNumbers = new LinkedHashMap<>();
  private final Map<@Nullable MetadataNode, Integer> numbersOfFiles = new HashMap<>();
  private final Map<String, Integer> functionNames = new LinkedHashMap<>();
  private final Map<MetadataNode, Directive> directives = new HashMap<>(256);
  private @Nullable MetadataNode currentCall;
  private Directive current = new Directive(0, 0);
  private @Nullable MetadataNode lastScope;
  private int fileOfLastScope;

  LineTable(boolean showsInlining, PtxText out) {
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
    int start = out.length();
    out.append("\t.loc\t")
        .append(fileNumber(subprogram.node("file")))
        .append(' ')
        .append(line & Integer.MAX_VALUE)
        .append(" 0\n");
    current = new Directive(start, out.length());
  }

  void locate(MetadataNode location) {
    MetadataNode call = showsInlining ? location.node("inlinedAt") : null;
    if (call != currentCall && call != null) {
      writeCalls(call, 1);
    }
    currentCall = call;
    write(location);
  }

  /** ptxas finds an inlined call among the places that it has been told of before. */
  private void writeCalls(MetadataNode call, int depth) {
    MetadataNode outer = call.node("inlinedAt");
    if (outer != null && depth < DEEPEST) {
      writeCalls(outer, depth + 1);
    }
    write(call);
  }

  /** Leaves out a directive that says what the current one does. */
  private void write(MetadataNode location) {
    Directive known = directives.get(location);
    int start = out.length();
    if (known == null) {
      spell(location);
    } else {
      out.repeat(known.start(), known.end());
    }
    if (out.matches(start, out.length(), current.start(), current.end())) {
      out.truncate(start);
    } else {
      current = known != null ? known : new Directive(start, out.length());
    }
    if (known == null) {
      directives.put(location, current);
    }
  }

  private void spell(MetadataNode location) {
    out.append("\t.loc\t");
    appendPlace(location);
    MetadataNode call = showsInlining ? location.node("inlinedAt") : null;
    MetadataNode callee = call == null ? null : subprogramOf(location.node("scope"));
    if (call != null && callee != null) {
      String linkageName = callee.text("linkageName");
      String name = linkageName.isEmpty() ? callee.text("name") : linkageName;
      out.append(", function_name $L__info_string")
          .append(numberOf(name, functionNames))
          .append(", inlined_at ");
      appendPlace(call);
    }
    out.append('\n');
  }

  private void appendPlace(MetadataNode location) {
    MetadataNode scope = location.node("scope");
    if (scope != lastScope || scope == null) {
      lastScope = scope;
      fileOfLastScope = fileNumber(scope == null ? null : scope.node("file"));
    }
    out.append(fileOfLastScope)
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
      out.append(strings.toString());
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

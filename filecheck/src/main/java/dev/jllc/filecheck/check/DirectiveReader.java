package dev.jllc.filecheck.check;

import static java.util.stream.Collectors.joining;

import dev.jllc.filecheck.check.Directive.Kind;
import dev.jllc.filecheck.pattern.CheckPattern;
import dev.jllc.filecheck.pattern.Declarations;
import dev.jllc.filecheck.pattern.PatternParser;
import dev.jllc.filecheck.pattern.PatternParser.Coverage;
import dev.jllc.filecheck.text.Cursor;
import dev.jllc.filecheck.text.Source;
import dev.jllc.filecheck.text.SyntaxException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the directives of a check file, and groups them into steps. */
final class DirectiveReader {
  private static final String MODIFIERS = "(\\{\\s*LITERAL\\s*(?:,\\s*LITERAL\\s*)*})?:";
  private static final Pattern SUFFIX =
      Pattern.compile("(?:([-_])(?:(NEXT|SAME|EMPTY|NOT|DAG|LABEL)|COUNT-(\\d+)))?" + MODIFIERS);
  private static final Pattern BAD_COUNT = Pattern.compile("[-_]COUNT-(?!0*[1-9]\\d{0,8}[:{])");
  private static final Pattern BAD_NOT =
      Pattern.compile("[-_](?:(?:DAG|NEXT|SAME|EMPTY)-NOT|NOT-(?:DAG|NEXT|SAME|EMPTY)):");
  private static final Pattern REST_OF_LINE = Pattern.compile("[^\r\n]*");
  private static final Pattern TRIMMED = Pattern.compile("(?s).*[^ \t]|");

  private final Options options;
  private final Source checks;
  private final Declarations declarations;
  private final List<Step> steps = new ArrayList<>();
  private final List<Directive> implicitNots = new ArrayList<>();
  private final List<Directive> unordered = new ArrayList<>();
  private final Set<String> unusedPrefixes;

  DirectiveReader(Options options, Source checks, Declarations declarations) {
    this.options = options;
    this.checks = checks;
    this.declarations = declarations;
    this.unusedPrefixes = new LinkedHashSet<>(options.checkPrefixes());
  }

  List<Step> read() throws Refusal {
    for (String pattern : options.all(Option.IMPLICIT_CHECK_NOT)) {
      implicitNots.add(implicitNot(new Source("--implicit-check-not", pattern)));
    }
    unordered.addAll(implicitNots);
    try {
      scan(options.prefixes());
    } catch (SyntaxException e) {
      throw Refusal.at(checks, e);
    }
    requirePrefixesUsed();
    if (!unordered.isEmpty()) {
      endStep(null);
    }
    return steps;
  }

  private Directive implicitNot(Source source) throws Refusal {
    try {
      Cursor text = trimmed(new Cursor(source.text()));
      CheckPattern pattern = pattern(Kind.NOT, false, text, Declarations.NO_LINE);
      return new Directive(Kind.NOT, "IMPLICIT-CHECK-NOT", 1, pattern, source, 0);
    } catch (SyntaxException e) {
      throw Refusal.at(source, e);
    }
  }

  private void scan(Set<String> prefixes) throws SyntaxException {
    String longestFirst =
        prefixes.stream()
            .sorted(Comparator.comparingInt(String::length).reversed())
            .collect(joining("|"));
    String text = checks.text();
    Matcher prefix = Pattern.compile("(?<![\\w-])(?:" + longestFirst + ")").matcher(text);
    for (int from = 0; prefix.find(from); ) {
      var in = new Cursor(text, prefix.end(), text.length());
      if (!options.commentPrefixes().contains(prefix.group())) {
        directive(prefix.group(), in);
      } else if (in.accept(":")) {
        in.expect(REST_OF_LINE, "a comment");
      }
      from = in.position();
    }
  }

  /** Reads what follows a check prefix, unless the prefix turns out to be ordinary text. */
  private void directive(String prefix, Cursor in) throws SyntaxException {
    if (in.sees(BAD_COUNT)) {
      throw in.error(prefix + "-COUNT needs a positive number, as in " + prefix + "-COUNT-2:");
    }
    if (in.sees(BAD_NOT)) {
      throw in.error("-NOT cannot be combined with another suffix");
    }
    MatchResult suffix = in.accept(SUFFIX);
    if (suffix == null) {
      return;
    }
    if ("_".equals(suffix.group(1))) {
      throw new SyntaxException(suffix.start(), "misspelled directive: write '-' for this '_'");
    }
    unusedPrefixes.remove(prefix);
    Kind kind = suffix.group(2) == null ? Kind.PLAIN : Kind.valueOf(suffix.group(2));
    int count = suffix.group(3) == null ? 1 : Integer.parseInt(suffix.group(3));
    String name = prefix + suffix.group().substring(0, suffix.group().length() - 1);
    MatchResult rest = (blanksMatter() ? in : in.skipBlanks()).expect(REST_OF_LINE, "a pattern");
    Cursor text = trimmed(new Cursor(checks.text(), rest.start(), rest.end()));
    CheckPattern pattern =
        pattern(kind, suffix.group(4) != null, text, checks.lineOf(rest.start()));
    add(new Directive(kind, name, count, pattern, checks, rest.start()));
  }

  private boolean blanksMatter() {
    return options.has(Option.STRICT_WHITESPACE) && options.has(Option.MATCH_FULL_LINES);
  }

  private Cursor trimmed(Cursor text) throws SyntaxException {
    return blanksMatter() ? text : text.take(new Cursor(text.rest()).expect(TRIMMED, "text").end());
  }

  private CheckPattern pattern(Kind kind, boolean literal, Cursor text, int line)
      throws SyntaxException {
    if (text.atEnd() != (kind == Kind.EMPTY)) {
      throw text.error(text.atEnd() ? "the pattern is empty" : "-EMPTY takes no pattern");
    }
    if (kind == Kind.EMPTY) {
      return CheckPattern.emptyLine();
    }
    var parser = new PatternParser(text, declarations, line, options.has(Option.IGNORE_CASE));
    if (literal) {
      return parser.literal();
    }
    if (kind == Kind.NOT || !options.has(Option.MATCH_FULL_LINES)) {
      return parser.parse(Coverage.PART);
    }
    return parser.parse(blanksMatter() ? Coverage.LINE : Coverage.LINE_LESS_BLANKS);
  }

  private void add(Directive directive) throws SyntaxException {
    Kind kind = directive.kind();
    if (kind == Kind.LABEL && directive.pattern().hasVariables()) {
      throw new SyntaxException(directive.offset(), directive.name() + " cannot have variables");
    }
    if (steps.isEmpty() && (kind == Kind.NEXT || kind == Kind.SAME || kind == Kind.EMPTY)) {
      throw new SyntaxException(
          directive.offset(), directive.name() + " has no earlier match to follow");
    }
    if (kind == Kind.DAG || kind == Kind.NOT) {
      unordered.add(directive);
    } else {
      endStep(directive);
    }
  }

  private void endStep(@Nullable Directive anchor) {
    steps.add(new Step(List.copyOf(unordered), anchor));
    unordered.clear();
    unordered.addAll(implicitNots);
  }

  private void requirePrefixesUsed() throws Refusal {
    boolean someUsed = unusedPrefixes.size() < options.checkPrefixes().size();
    boolean excused =
        (someUsed && options.has(Option.ALLOW_UNUSED_PREFIXES))
            || (options.hasDefaultPrefix() && !implicitNots.isEmpty());
    if (!unusedPrefixes.isEmpty() && !excused) {
      String names = unusedPrefixes.stream().collect(joining(":', '", "'", ":'"));
      throw Refusal.ofFile("no directive in " + checks.name() + " has the prefix " + names);
    }
  }
}

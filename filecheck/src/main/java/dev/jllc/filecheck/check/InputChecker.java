package dev.jllc.filecheck.check;

import static java.util.Objects.requireNonNull;

import dev.jllc.filecheck.check.Directive.Kind;
import dev.jllc.filecheck.check.Finding.Level;
import dev.jllc.filecheck.check.Finding.Note;
import dev.jllc.filecheck.pattern.CheckPattern;
import dev.jllc.filecheck.pattern.SubstitutionException;
import dev.jllc.filecheck.pattern.Variables;
import dev.jllc.filecheck.text.Source;
import dev.jllc.filecheck.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Matches the steps of a check file against one input. */
final class InputChecker {
  /** Ends the work on one label's block, after an error has been recorded. */
  private static final class Mismatch extends Exception {
    private static final long serialVersionUID = 1;
  }

  private final Options options;
  private final Source input;
  private final Variables variables;
  private final List<Finding> findings = new ArrayList<>();

  InputChecker(Options options, Source input, Variables variables) {
    this.options = options;
    this.input = input;
    this.variables = variables;
  }

  /** Labels cut the input into blocks, and a mismatch in one block does not stop the next. */
  List<Finding> check(List<Step> steps) {
    int first = 0;
    int start = 0;
    for (int i = 0; i < steps.size(); i++) {
      Directive anchor = steps.get(i).anchor();
      int end = input.text().length();
      if (anchor != null && anchor.kind() == Kind.LABEL) {
        try {
          end = require(anchor, new Span(start, end)).end();
        } catch (Mismatch e) {
          break;
        }
      } else if (i < steps.size() - 1) {
        continue;
      }
      if (first > 0 && options.has(Option.ENABLE_VAR_SCOPE)) {
        variables.clearLocals();
      }
      checkBlock(steps.subList(first, i + 1), new Span(start, end));
      first = i + 1;
      start = end;
    }
    return findings;
  }

  private void checkBlock(List<Step> steps, Span block) {
    int position = block.start();
    try {
      for (Step step : steps) {
        position = checkStep(step, new Span(position, block.end()));
      }
    } catch (Mismatch e) {
      // The findings hold the error; the block's other directives have no position to start from.
    }
  }

  /** Returns where the next step starts. */
  private int checkStep(Step step, Span range) throws Mismatch {
    int position = range.start();
    List<Directive> forbidden = new ArrayList<>();
    List<Span> group = new ArrayList<>();
    List<Directive> unordered = step.unordered();
    for (int i = 0; i < unordered.size(); i++) {
      if (unordered.get(i).kind() == Kind.NOT) {
        forbidden.add(unordered.get(i));
        continue;
      }
      matchDag(unordered.get(i), new Span(position, range.end()), group);
      if (i + 1 == unordered.size() || unordered.get(i + 1).kind() == Kind.NOT) {
        forbid(
            forbidden,
            new Span(position, group.stream().mapToInt(Span::start).min().orElseThrow()));
        position = group.stream().mapToInt(Span::end).max().orElseThrow();
        forbidden.clear();
        group.clear();
      }
    }
    Span match =
        step.anchor() == null
            ? new Span(range.end(), range.end())
            : matchAnchor(step.anchor(), new Span(position, range.end()));
    forbid(forbidden, new Span(position, match.start()));
    return match.end();
  }

  /** Adds the first match that overlaps no other to {@code group}, which is in input order. */
  private void matchDag(Directive directive, Span range, List<Span> group) throws Mismatch {
    Span match = require(directive, range);
    int index = 0;
    boolean mayOverlap = options.has(Option.ALLOW_DEPRECATED_DAG_OVERLAP);
    for (; !mayOverlap && index < group.size(); index++) {
      Span taken = group.get(index);
      if (match.start() < taken.end()) {
        if (match.end() <= taken.start()) {
          break;
        }
        record(
            directive, Level.DETAIL, "match discarded", new Note(match, "overlaps an earlier one"));
        match = require(directive, new Span(taken.end(), range.end()));
      }
    }
    group.add(index, match);
    recordMatch(directive, match);
  }

  private Span matchAnchor(Directive directive, Span range) throws Mismatch {
    Span first = require(directive, range);
    requireLine(directive, range.start(), first);
    recordMatch(directive, first);
    Span last = first;
    for (int i = 1; i < directive.count(); i++) {
      last = require(directive, new Span(last.end(), range.end()));
      recordMatch(directive, last);
    }
    return new Span(first.start(), last.end());
  }

  private void requireLine(Directive directive, int previousEnd, Span match) throws Mismatch {
    Kind kind = directive.kind();
    if (kind != Kind.SAME && kind != Kind.NEXT && kind != Kind.EMPTY) {
      return;
    }
    int previousLine = input.lineOf(previousEnd);
    int distance = input.lineOf(match.start()) - previousLine;
    if (distance == (kind == Kind.SAME ? 0 : 1)) {
      return;
    }
    List<Note> notes = new ArrayList<>();
    notes.add(new Note(match, "found here"));
    notes.add(noteAt(previousEnd, "previous match ended here"));
    if (kind != Kind.SAME && distance > 1) {
      notes.add(new Note(input.line(previousLine + 1), "the line after the previous match"));
    }
    String place = kind == Kind.SAME ? "same line as" : "line after";
    throw mismatch(directive, "is not on the " + place + " the previous match", notes);
  }

  private void forbid(List<Directive> directives, Span range) throws Mismatch {
    boolean found = false;
    for (Directive directive : directives) {
      Span match = find(directive, range);
      if (match == null) {
        record(directive, Level.DETAIL, "excluded string not found in input", searchStart(range));
      } else {
        record(
            directive,
            Level.ERROR,
            "excluded string found in input",
            new Note(match, "found here"));
        found = true;
      }
    }
    if (found) {
      throw new Mismatch();
    }
  }

  private Span require(Directive directive, Span range) throws Mismatch {
    Span match = find(directive, range);
    if (match != null) {
      return match;
    }
    List<Note> notes = new ArrayList<>(List.of(searchStart(range)));
    try {
      CheckPattern pattern = directive.pattern();
      pattern
          .substitutions(variables)
          .forEach(
              (written, value) ->
                  notes.add(
                      noteAt(
                          range.start(), "with \"%s\" equal to \"%s\"".formatted(written, value))));
      NearestMiss.find(pattern.fixedText(variables), input.text(), range)
          .ifPresent(offset -> notes.add(noteAt(offset, "possible intended match here")));
    } catch (SubstitutionException e) {
      throw new IllegalStateException("the search has just made these substitutions", e);
    }
    throw mismatch(directive, "expected string not found in input", notes);
  }

  private @Nullable Span find(Directive directive, Span range) throws Mismatch {
    try {
      return directive.pattern().find(input.text(), range, variables);
    } catch (SubstitutionException e) {
      throw mismatch(directive, requireNonNull(e.getMessage()), List.of(searchStart(range)));
    } catch (StackOverflowError e) {
      // java.util.regex recurses once for each repetition of a group.
      throw mismatch(directive, "a group repeats too often to match", List.of(searchStart(range)));
    }
  }

  private Mismatch mismatch(Directive directive, String message, List<Note> notes) {
    findings.add(new Finding(directive, Level.ERROR, message, notes));
    return new Mismatch();
  }

  private void recordMatch(Directive directive, Span match) {
    record(directive, Level.MATCH, "expected string found in input", new Note(match, "found here"));
  }

  private void record(Directive directive, Level level, String message, Note note) {
    if (level.ordinal() <= options.verbosity()) {
      findings.add(new Finding(directive, level, message, List.of(note)));
    }
  }

  private static Note searchStart(Span range) {
    return noteAt(range.start(), "scanning from here");
  }

  private static Note noteAt(int offset, String text) {
    return new Note(new Span(offset, offset), text);
  }
}

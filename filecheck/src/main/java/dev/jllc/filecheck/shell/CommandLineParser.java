package dev.jllc.filecheck.shell;

import dev.jllc.filecheck.shell.CommandLine.Condition;
import dev.jllc.filecheck.shell.CommandLine.FromFile;
import dev.jllc.filecheck.shell.CommandLine.Pipeline;
import dev.jllc.filecheck.shell.CommandLine.Redirection;
import dev.jllc.filecheck.shell.CommandLine.Stage;
import dev.jllc.filecheck.shell.CommandLine.ToDescriptor;
import dev.jllc.filecheck.shell.CommandLine.ToFile;
import dev.jllc.filecheck.text.Cursor;
import dev.jllc.filecheck.text.SyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Parses the part of the POSIX shell's language that RUN lines use. */
final class CommandLineParser {
  private static final Pattern DUPLICATION = Pattern.compile("([12]?)>&([12])");
  private static final Pattern OUTPUT = Pattern.compile("([12&]?)(>>?)");
  private static final Pattern STAGE_END = Pattern.compile("\\z|[|;]|&(?!>)");
  private static final Pattern WORD_END = Pattern.compile("\\z|[ \t|;&<>]");

  private final Cursor in;
  private final UnaryOperator<String> expandWord;

  CommandLineParser(String text, UnaryOperator<String> expandWord) {
    this.in = new Cursor(text);
    this.expandWord = expandWord;
  }

  CommandLine parse() throws SyntaxException {
    List<Pipeline> pipelines = new ArrayList<>(List.of(pipeline(Condition.ALWAYS)));
    while (!in.atEnd()) {
      if (in.accept("&&")) {
        pipelines.add(pipeline(Condition.AFTER_SUCCESS));
      } else if (in.accept("||")) {
        pipelines.add(pipeline(Condition.AFTER_FAILURE));
      } else if (!in.accept(";")) {
        throw in.error("'&' is not supported: commands cannot run in the background");
      } else if (!in.skipBlanks().atEnd()) {
        pipelines.add(pipeline(Condition.ALWAYS));
      }
    }
    return new CommandLine(pipelines);
  }

  private Pipeline pipeline(Condition condition) throws SyntaxException {
    List<Stage> stages = new ArrayList<>();
    do {
      stages.add(stage());
    } while (!in.sees("||") && in.accept("|"));
    return new Pipeline(condition, stages);
  }

  private Stage stage() throws SyntaxException {
    List<String> words = new ArrayList<>();
    List<Redirection> redirections = new ArrayList<>();
    while (!in.skipBlanks().sees(STAGE_END)) {
      if (in.sees("<") || in.sees(OUTPUT)) {
        redirections.addAll(redirection());
      } else {
        words.add(word());
      }
    }
    if (words.isEmpty()) {
      throw in.error(
          "expected a command " + (in.atEnd() ? "at the end" : "before '" + in.rest() + "'"));
    }
    return new Stage(words, redirections);
  }

  private List<Redirection> redirection() throws SyntaxException {
    if (in.accept("<")) {
      return List.of(new FromFile(fileName()));
    }
    MatchResult duplication = in.accept(DUPLICATION);
    if (duplication != null) {
      return List.of(
          new ToDescriptor(descriptor(duplication.group(1)), descriptor(duplication.group(2))));
    }
    MatchResult output = in.expect(OUTPUT, "a redirection");
    var toFile = new ToFile(descriptor(output.group(1)), fileName(), output.group(2).equals(">>"));
    return output.group(1).equals("&") ? List.of(toFile, new ToDescriptor(2, 1)) : List.of(toFile);
  }

  private static int descriptor(String written) {
    return written.equals("2") ? 2 : 1;
  }

  private String fileName() throws SyntaxException {
    if (in.skipBlanks().sees(WORD_END)) {
      throw in.error("a redirection needs a file name");
    }
    return word();
  }

  private String word() throws SyntaxException {
    var word = new StringBuilder();
    while (!in.sees(WORD_END)) {
      char c = in.next();
      if (c == '\'' || c == '"') {
        quoted(c, word);
      } else {
        word.append(c == '\\' && !in.atEnd() ? in.next() : c);
      }
    }
    return expandWord.apply(word.toString());
  }

  private void quoted(char quote, StringBuilder word) throws SyntaxException {
    while (!in.accept(String.valueOf(quote))) {
      if (in.atEnd()) {
        throw in.error("the quote " + quote + " is not closed");
      }
      char c = in.next();
      word.append(quote == '"' && c == '\\' && (in.sees("\"") || in.sees("\\")) ? in.next() : c);
    }
  }
}

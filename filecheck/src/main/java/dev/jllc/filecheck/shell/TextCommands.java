package dev.jllc.filecheck.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.jllc.filecheck.Command;
import dev.jllc.filecheck.Command.Call;
import dev.jllc.filecheck.text.Cursor;
import dev.jllc.filecheck.text.PosixRegex;
import dev.jllc.filecheck.text.SyntaxException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The built-in commands that write and filter text. */
final class TextCommands {
  static final Map<String, Command> ALL =
      Map.of(
          "cat", TextCommands::concatenate,
          "count", TextCommands::count,
          "echo", TextCommands::echo,
          "grep", TextCommands::grep,
          "sed", TextCommands::substitute);

  private static final Pattern ECHO_ESCAPE = Pattern.compile("\\\\[nrt\\\\]");
  private static final Pattern BASIC_TOKEN = Pattern.compile("\\[\\^?+.[^]]*]|\\\\?.");
  private static final Pattern SUBSTITUTION =
      Pattern.compile("s(.)((?:\\\\.|(?!\\1).)+)\\1((?:\\\\.|(?!\\1).)*)\\1(g?)");
  private static final Pattern REPLACEMENT_TOKEN = Pattern.compile("&|\\\\(.)");

  private TextCommands() {}

  private static int concatenate(Call call) throws IOException {
    call.out().write(new Arguments("cat", call, "", 0, Arguments.ANY).readFrom(0));
    return 0;
  }

  /** {@code count N} succeeds if standard input has N lines. */
  private static int count(Call call) throws IOException {
    var arguments = new Arguments("count", call, "", 1, 1);
    if (!arguments.operand(0).matches("\\d{1,9}")) {
      throw arguments.misuse("'" + arguments.operand(0) + "' is not a number of lines");
    }
    int expected = Integer.parseInt(arguments.operand(0));
    int lines = arguments.linesFrom(1).size();
    return lines == expected ? 0 : arguments.fail("expected " + expected + " lines, got " + lines);
  }

  private static int echo(Call call) throws IOException {
    List<String> words = call.arguments();
    List<String> options = words.stream().takeWhile(word -> word.matches("-[ne]+")).toList();
    String flags = String.join("", options);
    String text = String.join(" ", words.subList(options.size(), words.size()));
    if (flags.contains("e")) {
      text =
          ECHO_ESCAPE
              .matcher(text)
              .replaceAll(escape -> Matcher.quoteReplacement(escape.group().translateEscapes()));
    }
    call.out().write((flags.contains("n") ? text : text + "\n").getBytes(UTF_8));
    return 0;
  }

  private static int grep(Call call) throws IOException {
    var arguments = new Arguments("grep", call, "EFciqv", 1, Arguments.ANY);
    Pattern pattern = compile(arguments.operand(0), arguments);
    List<String> selected =
        arguments.linesFrom(1).stream()
            .filter(line -> pattern.matcher(line).find() != arguments.has("v"))
            .toList();
    if (!arguments.has("q")) {
      for (String line : arguments.has("c") ? List.of(String.valueOf(selected.size())) : selected) {
        arguments.println(line);
      }
    }
    return selected.isEmpty() ? 1 : 0;
  }

  /** The one thing that tests want of sed: {@code s/OLD/NEW/} and {@code s/OLD/NEW/g}. */
  private static int substitute(Call call) throws IOException {
    var arguments = new Arguments("sed", call, "Ee", 1, Arguments.ANY);
    Matcher script = SUBSTITUTION.matcher(arguments.operand(0));
    if (!script.matches() || call.arguments().lastIndexOf("-e") != call.arguments().indexOf("-e")) {
      throw arguments.misuse("only one s/OLD/NEW/ or s/OLD/NEW/g is supported");
    }
    Pattern pattern = compile(script.group(2), arguments);
    Function<MatchResult, String> replacer =
        match -> Matcher.quoteReplacement(replacement(script.group(3), match, arguments));
    for (String line : arguments.linesFrom(1)) {
      Matcher matcher = pattern.matcher(line);
      arguments.println(
          script.group(4).isEmpty()
              ? matcher.replaceFirst(replacer)
              : matcher.replaceAll(replacer));
    }
    return 0;
  }

  private static String replacement(String template, MatchResult match, Arguments arguments) {
    return REPLACEMENT_TOKEN
        .matcher(template)
        .replaceAll(
            token -> {
              String name = Objects.requireNonNullElse(token.group(1), "0");
              int group = Character.digit(name.charAt(0), 10);
              if (group > match.groupCount()) {
                throw arguments.misuse("there is no group " + group);
              }
              String escaped = name.equals("n") ? "\n" : name;
              String text = group >= 0 ? match.group(group) : escaped;
              return Matcher.quoteReplacement(Objects.requireNonNullElse(text, ""));
            });
  }

  private static Pattern compile(String regex, Arguments arguments) {
    int flags = arguments.has("i") ? Pattern.CASE_INSENSITIVE : 0;
    if (arguments.has("F")) {
      return Pattern.compile(regex, flags | Pattern.LITERAL);
    }
    try {
      var extended = new Cursor(arguments.has("E") ? regex : toExtended(regex));
      return Pattern.compile(PosixRegex.translate(extended), flags);
    } catch (SyntaxException e) {
      throw arguments.misuse(requireNonNull(e.getMessage()));
    }
  }

  /**
   * Basic and extended expressions differ in which of a backslash and its absence is the operator.
   */
  private static String toExtended(String basic) {
    return BASIC_TOKEN
        .matcher(basic)
        .replaceAll(
            match -> {
              String token = match.group();
              if (token.matches("\\\\?[(){}|+?]")) {
                token = token.length() == 1 ? "\\" + token : token.substring(1);
              }
              return Matcher.quoteReplacement(token);
            });
  }
}

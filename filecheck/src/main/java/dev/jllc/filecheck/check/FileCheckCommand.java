package dev.jllc.filecheck.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.jllc.filecheck.Command;
import dev.jllc.filecheck.pattern.Declarations;
import dev.jllc.filecheck.pattern.Variables;
import dev.jllc.filecheck.text.IoErrors;
import dev.jllc.filecheck.text.Source;
import dev.jllc.filecheck.text.SyntaxException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/** FileCheck from end to end: reads the options and both files, matches, and reports. */
public final class FileCheckCommand implements Command {
  private static final Pattern BLANKS = Pattern.compile("[ \t]{2,}|\t");

  @Override
  public int run(Call call) throws IOException {
    Verdict verdict;
    try {
      var options = new Options(call.arguments());
      if (options.has(Option.HELP) || options.all(Option.DUMP_INPUT).contains("help")) {
        String help = options.has(Option.HELP) ? Option.usage() : InputDump.HELP;
        call.out().write(help.getBytes(UTF_8));
        return 0;
      }
      if (options.files().isEmpty()) {
        throw Refusal.ofFile("no check file is named; see --help");
      }
      if (options.files().size() > 1) {
        throw Refusal.ofOption("more than one check file is named: " + options.files());
      }
      Source checks = read(options.files().get(0), call, options);
      verdict = check(checks, read(options.last(Option.INPUT_FILE, "-"), call, options), options);
    } catch (Refusal e) {
      verdict = e.verdict();
    }
    call.err().write(verdict.report().getBytes(UTF_8));
    return verdict.kind().status;
  }

  /** Checks texts that are in memory, so {@code arguments} name no file. */
  public static Verdict check(String checks, String input, List<String> arguments) {
    try {
      var options = new Options(arguments);
      if (!options.files().isEmpty() || !options.all(Option.INPUT_FILE).isEmpty()) {
        throw Refusal.ofOption("the options name a file, but both texts are given");
      }
      return check(source("<checks>", checks, options), source("<input>", input, options), options);
    } catch (Refusal e) {
      return e.verdict();
    }
  }

  private static Verdict check(Source checks, Source input, Options options) throws Refusal {
    var declarations = new Declarations();
    var variables = new Variables();
    for (String definition : options.definitions()) {
      try {
        declarations.define(definition, variables);
      } catch (SyntaxException e) {
        throw Refusal.at(new Source("-D", definition), e);
      }
    }
    List<Step> steps = new DirectiveReader(options, checks, declarations).read();
    if (input.text().isEmpty() && !options.has(Option.ALLOW_EMPTY)) {
      throw Refusal.ofFile(input.name() + " is empty; --allow-empty accepts that");
    }
    return report(new InputChecker(options, input, variables).check(steps), input, options);
  }

  private static Verdict report(List<Finding> findings, Source input, Options options) {
    boolean failed = findings.stream().anyMatch(Finding::isError);
    List<String> when = options.all(Option.DUMP_INPUT);
    boolean dump = when.contains("always") || (failed && (when.isEmpty() || when.contains("fail")));
    String diagnostics =
        findings.stream()
            .filter(finding -> finding.isError() || !dump)
            .map(finding -> finding.diagnostic(input))
            .collect(joining());
    return new Verdict(
        failed ? Verdict.Kind.MISMATCH : Verdict.Kind.MATCH,
        diagnostics + (dump ? InputDump.print(input, findings, options) : ""));
  }

  private static Source read(String file, Call call, Options options) throws Refusal {
    boolean piped = file.equals("-");
    try {
      byte[] bytes =
          piped ? call.in().readAllBytes() : Files.readAllBytes(call.directory().resolve(file));
      return source(piped ? "<stdin>" : file, new String(bytes, UTF_8), options);
    } catch (IOException e) {
      throw Refusal.ofFile("cannot read '" + file + "': " + IoErrors.describe(e));
    }
  }

  private static Source source(String name, String text, Options options) {
    boolean strict = options.has(Option.STRICT_WHITESPACE);
    return new Source(name, strict ? text : BLANKS.matcher(text).replaceAll(" "));
  }
}

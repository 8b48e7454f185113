package dev.jllc.filecheck.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.jllc.filecheck.Command;
import dev.jllc.filecheck.Command.Call;
import dev.jllc.filecheck.shell.CommandLine.FromFile;
import dev.jllc.filecheck.shell.CommandLine.Pipeline;
import dev.jllc.filecheck.shell.CommandLine.Redirection;
import dev.jllc.filecheck.shell.CommandLine.Stage;
import dev.jllc.filecheck.shell.CommandLine.ToDescriptor;
import dev.jllc.filecheck.shell.CommandLine.ToFile;
import dev.jllc.filecheck.text.IoErrors;
import dev.jllc.filecheck.text.SyntaxException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * Runs the command lines of one test. The stages of a pipeline run one after another on buffers,
 * and the pipeline fails if any of them does.
 */
public final class Shell {
  /** EX_SOFTWARE, the status of a command that has found a fault in itself. */
  private static final int INTERNAL_ERROR = 70;

  /** A process that dies of a signal has this status plus the signal's number. */
  private static final int SIGNAL_BASE = 128;

  private static final String NULL_DEVICE = "/dev/null";
  private static final Pattern PLAIN_WORD = Pattern.compile("[\\w%+,./:=@-]+");

  private final Map<String, Command> commands;
  private final UnaryOperator<String> expandWord;
  private final PrintStream log;
  private Path directory;

  /**
   * Starts a shell in {@code directory}.
   *
   * @param expandWord rewrites each word once it is unquoted, so a path with spaces stays one word
   * @param log takes each command, and all output that is neither piped nor redirected
   */
  public Shell(
      Map<String, Command> commands,
      UnaryOperator<String> expandWord,
      Path directory,
      PrintStream log) {
    this.commands = commands;
    this.expandWord = expandWord;
    this.directory = directory;
    this.log = log;
  }

  /** The commands that every test has, other than {@code cd} and {@code not}. */
  public static Map<String, Command> builtins() {
    Map<String, Command> builtins = new HashMap<>(TextCommands.ALL);
    builtins.putAll(FileCommands.ALL);
    builtins.put("true", call -> 0);
    builtins.put("false", call -> 1);
    return builtins;
  }

  /**
   * Returns the line's exit status.
   *
   * @throws SyntaxException if the line is malformed or names an unknown command, even in a part
   *     that would not run
   */
  public int run(String text) throws SyntaxException, IOException {
    CommandLine line = new CommandLineParser(text, expandWord).parse();
    for (Pipeline pipeline : line.pipelines()) {
      for (Stage stage : pipeline.stages()) {
        resolve(stage.words());
      }
    }
    int status = 0;
    for (Pipeline pipeline : line.pipelines()) {
      boolean runs =
          switch (pipeline.condition()) {
            case ALWAYS -> true;
            case AFTER_SUCCESS -> status == 0;
            case AFTER_FAILURE -> status != 0;
          };
      if (runs) {
        status = run(pipeline.stages());
      }
    }
    return status;
  }

  private int run(List<Stage> stages) throws SyntaxException, IOException {
    int status = 0;
    byte[] piped = {};
    String prompt = "$ ";
    for (Stage stage : stages) {
      if (Thread.currentThread().isInterrupted()) {
        throw new InterruptedIOException("the test was interrupted");
      }
      log.println(prompt + stage.words().stream().map(Shell::quote).collect(joining(" ")));
      var out = new ByteArrayOutputStream();
      int stageStatus = run(stage, piped, out);
      if (stageStatus != 0) {
        log.println("# exit status " + stageStatus);
        status = stageStatus;
      }
      piped = out.toByteArray();
      prompt = "| ";
    }
    log.write(piped);
    return status;
  }

  private int run(Stage stage, byte[] piped, OutputStream pipe)
      throws SyntaxException, IOException {
    byte[] in = piped;
    OutputStream[] descriptors = {OutputStream.nullOutputStream(), pipe, log};
    List<OutputStream> opened = new ArrayList<>();
    try {
      for (Redirection redirection : stage.redirections()) {
        if (redirection instanceof FromFile from) {
          in = read(from.file());
        } else if (redirection instanceof ToDescriptor to) {
          descriptors[to.descriptor()] = descriptors[to.target()];
        } else if (redirection instanceof ToFile to) {
          descriptors[to.descriptor()] = open(to);
          opened.add(descriptors[to.descriptor()]);
        }
      }
      var call =
          new Call(
              List.of(), new ByteArrayInputStream(in), descriptors[1], descriptors[2], directory);
      return resolve(stage.words()).run(call);
    } finally {
      for (OutputStream stream : opened) {
        stream.close();
      }
    }
  }

  private byte[] read(String file) throws IOException {
    return file.equals(NULL_DEVICE) ? new byte[0] : Files.readAllBytes(directory.resolve(file));
  }

  private OutputStream open(ToFile to) throws IOException {
    if (to.file().equals(NULL_DEVICE)) {
      return OutputStream.nullOutputStream();
    }
    return Files.newOutputStream(
        directory.resolve(to.file()),
        StandardOpenOption.CREATE,
        to.append() ? StandardOpenOption.APPEND : StandardOpenOption.TRUNCATE_EXISTING);
  }

  /** The command that {@code words} name, with the rest of the words bound as its arguments. */
  private Command resolve(List<String> words) throws SyntaxException {
    String name = words.get(0);
    List<String> arguments = words.subList(1, words.size());
    if (name.equals("not")) {
      return negation(arguments);
    }
    Command command = name.equals("cd") ? this::changeDirectory : commands.get(name);
    if (command == null) {
      throw new SyntaxException(0, "unknown command '" + name + "'");
    }
    return call -> {
      try {
        return command.run(
            new Call(arguments, call.in(), call.out(), call.err(), call.directory()));
      } catch (IOException e) {
        call.err().write((name + ": error: " + IoErrors.describe(e) + "\n").getBytes(UTF_8));
        return 1;
      }
    };
  }

  /** A crash is not the failure that a plain {@code not} waits for. */
  private Command negation(List<String> arguments) throws SyntaxException {
    boolean mayCrash = arguments.indexOf("--crash") == 0;
    List<String> words = arguments.subList(mayCrash ? 1 : 0, arguments.size());
    if (words.isEmpty()) {
      throw new SyntaxException(0, "'not' needs a command");
    }
    Command command = resolve(words);
    return call -> {
      int status = command.run(call);
      if (status == 0) {
        return 1;
      }
      boolean crashed = status == INTERNAL_ERROR || status > SIGNAL_BASE;
      return crashed && !mayCrash ? status : 0;
    };
  }

  private int changeDirectory(Call call) throws IOException {
    Path target = directory.resolve(new Arguments("cd", call, "", 1, 1).operand(0));
    if (!Files.isDirectory(target)) {
      throw new NoSuchFileException(target.toString());
    }
    directory = target;
    return 0;
  }

  private static String quote(String word) {
    return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}

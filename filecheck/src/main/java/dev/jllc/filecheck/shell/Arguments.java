package dev.jllc.filecheck.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jllc.filecheck.Command.Call;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The one-letter flags and the operands of a built-in command, and its way to files and streams.
 */
final class Arguments {
  static final int ANY = Integer.MAX_VALUE;

  private final String command;
  private final Call call;
  private final StringBuilder flags = new StringBuilder();
  private final List<String> operands;

  Arguments(String command, Call call, String knownFlags, int least, int most) {
    this.command = command;
    this.call = call;
    List<String> words = call.arguments();
    int next = 0;
    while (next < words.size() && words.get(next).matches("-.+")) {
      String word = words.get(next++);
      if (word.equals("--")) {
        break;
      }
      if (word.chars().skip(1).anyMatch(flag -> knownFlags.indexOf(flag) < 0)) {
        throw misuse("the option '" + word + "' is not supported");
      }
      flags.append(word);
    }
    operands = words.subList(next, words.size());
    if (operands.size() < least || operands.size() > most) {
      throw misuse("too " + (operands.size() < least ? "few" : "many") + " operands");
    }
  }

  boolean has(String flag) {
    return flags.indexOf(flag) >= 0;
  }

  String operand(int index) {
    return operands.get(index);
  }

  List<Path> paths() {
    return operands.stream().map(call.directory()::resolve).toList();
  }

  /** The file that an operand names; {@code -} is standard input. */
  byte[] read(int index) throws IOException {
    return operand(index).equals("-")
        ? call.in().readAllBytes()
        : Files.readAllBytes(call.directory().resolve(operand(index)));
  }

  /** The files named from operand {@code first} on, joined, or else standard input. */
  byte[] readFrom(int first) throws IOException {
    if (first == operands.size()) {
      return call.in().readAllBytes();
    }
    var joined = new ByteArrayOutputStream();
    for (int i = first; i < operands.size(); i++) {
      joined.write(read(i));
    }
    return joined.toByteArray();
  }

  List<String> linesFrom(int first) throws IOException {
    return new String(readFrom(first), UTF_8).lines().toList();
  }

  void println(String line) throws IOException {
    call.out().write((line + "\n").getBytes(UTF_8));
  }

  /** Says why the command fails, and returns its status. */
  int fail(String message) throws IOException {
    call.err().write((command + ": " + message + "\n").getBytes(UTF_8));
    return 1;
  }

  UsageException misuse(String message) {
    return new UsageException(command, message);
  }
}

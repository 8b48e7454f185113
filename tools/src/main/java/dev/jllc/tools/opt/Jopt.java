package dev.jllc.tools.opt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jllc.ir.DataLayout;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.diag.Diagnostic;
import dev.jllc.ir.diag.InputError;
import dev.jllc.ir.diag.Location;
import dev.jllc.ir.print.IrPrinter;
import dev.jllc.ir.verify.Verifier;
import dev.jllc.reader.IrReader;
import dev.jllc.tools.Invocation;
import dev.jllc.tools.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.Iterator;
import java.util.List;

/** {@code jopt}: reads a module as text or bitcode, verifies it, and prints it as text. */
public final class Jopt implements Tool {
  private static final String USAGE =
      """
      Usage: jopt [-S] [INPUT] [-o OUTPUT]
      Reads LLVM IR as text or bitcode, verifies it and prints it as text.
        INPUT      the module; standard input by default, or for -
        -o OUTPUT  where to print it; standard output by default, or for -
        -S         print text, which jopt always does
      """;

  private static final String STANDARD_STREAM = "-";

  private record Options(String input, String output) {}

  @Override
  public int run(Invocation invocation) throws IOException {
    if (invocation.arguments().contains("--help") || invocation.arguments().contains("-h")) {
      invocation.out().write(USAGE.getBytes(UTF_8));
      return 0;
    }
    try {
      Options options = parse(invocation.arguments());
      IrModule module = read(options.input(), invocation);
      Verifier.verify(module);
      write(IrPrinter.print(module).getBytes(ISO_8859_1), options.output(), invocation);
      return 0;
    } catch (InputError e) {
      for (Diagnostic diagnostic : e.diagnostics()) {
        invocation.err().write((diagnostic + "\n").getBytes(UTF_8));
      }
      return 1;
    }
  }

  private static Options parse(List<String> arguments) {
    String input = null;
    String output = STANDARD_STREAM;
    for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
      String word = words.next();
      if (word.equals("-o")) {
        if (!words.hasNext()) {
          throw error("jopt", "-o needs a file name");
        }
        output = words.next();
      } else if (word.startsWith("-o=")) {
        output = word.substring("-o=".length());
      } else if (word.equals(STANDARD_STREAM) || !word.startsWith("-")) {
        if (input != null) {
          throw error("jopt", "there can be only one input, but " + word + " is a second");
        }
        input = word;
      } else if (!word.equals("-S")) {
        throw error("jopt", "unknown option " + word + "; see --help");
      }
    }
    return new Options(input == null ? STANDARD_STREAM : input, output);
  }

  private static IrModule read(String input, Invocation invocation) {
    boolean piped = input.equals(STANDARD_STREAM);
    try {
      byte[] bytes =
          piped
              ? invocation.in().readAllBytes()
              : Files.readAllBytes(invocation.directory().resolve(input));
      return IrReader.read(piped ? "<stdin>" : input, bytes, new DataLayout(64, false));
    } catch (IOException e) {
      throw error(input, "cannot read it: " + reason(e));
    }
  }

  private static void write(byte[] text, String output, Invocation invocation) {
    try {
      if (output.equals(STANDARD_STREAM)) {
        invocation.out().write(text);
      } else {
        Files.write(invocation.directory().resolve(output), text);
      }
    } catch (IOException e) {
      throw error(output, "cannot write it: " + reason(e));
    }
  }

  private static String reason(IOException failure) {
    return failure instanceof NoSuchFileException
        ? "no such file or directory"
        : String.valueOf(failure.getMessage());
  }

  private static InputError error(String place, String message) {
    return InputError.at(Location.ofFile(place), message);
  }
}

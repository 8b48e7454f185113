package dev.jllc.filecheck;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** A program that runs inside the JVM, as a RUN line's command does. */
@FunctionalInterface
public interface Command {
  /**
   * Runs to the end and returns the exit status. May be called from several threads at once, and
   * should touch no stream or directory but those of {@code call}.
   */
  int run(Call call) throws IOException;

  /**
   * One run of a command.
   *
   * @param arguments the words after the command's name
   * @param directory what relative file names are resolved against
   */
  record Call(
      List<String> arguments, InputStream in, OutputStream out, OutputStream err, Path directory) {
    public Call {
      arguments = List.copyOf(arguments);
    }
  }

  /** A command that starts {@code program} as a process. A bare name is looked up on the PATH. */
  static Command external(String program) {
    return new ExternalProgram(program);
  }
}

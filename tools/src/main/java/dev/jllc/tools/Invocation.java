package dev.jllc.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/**
 * One run of a tool.
 *
 * @param directory what relative file names are resolved against
 */
public record Invocation(
    List<String> arguments, InputStream in, OutputStream out, OutputStream err, Path directory) {
  /** Writes text to standard output. */
  public void print(String text) throws IOException {
    if (out instanceof WriterStream stream) {
      stream.print(text);
    } else {
      out.write(text.getBytes(UTF_8));
    }
  }
}

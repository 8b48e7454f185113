package dev.jllc.tools;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Offers a tool as a {@link ToolProvider}. Its standard input is empty. */
public abstract class Provider implements ToolProvider {
  private static final Path WORKING_DIRECTORY = Path.of("");

  private final String name;

  /** Kept from run to run, with the libraries that it has parsed. */
  private @Nullable Tool tool;

  Provider(String name) {
    this.name = name;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public int run(PrintWriter out, PrintWriter err, String... arguments) {
    var outBytes = new WriterStream(out);
    var errBytes = new WriterStream(err);
    var invocation =
        new Invocation(
            List.of(arguments),
            InputStream.nullInputStream(),
            outBytes,
            errBytes,
            WORKING_DIRECTORY);
    try {
      return tool().run(invocation);
    } catch (IOException e) {
      err.println(name + ": error: " + e.getMessage());
      return 1;
    } finally {
      outBytes.drain();
      errBytes.drain();
      out.flush();
      err.flush();
    }
  }

  private synchronized Tool tool() {
    if (tool == null) {
      tool = requireNonNull(Tools.named(name));
    }
    return tool;
  }

  /** Provides {@code jllc}. */
  public static final class Jllc extends Provider {
    public Jllc() {
      super("jllc");
    }
  }

  /** Provides {@code jopt}. */
  public static final class Jopt extends Provider {
    public Jopt() {
      super("jopt");
    }
  }

  /** Provides {@code jlit}. */
  public static final class Jlit extends Provider {
    public Jlit() {
      super("jlit");
    }
  }

  /** Provides {@code jfilecheck}. */
  public static final class Jfilecheck extends Provider {
    public Jfilecheck() {
      super("jfilecheck");
    }
  }

  /** Provides {@code jptx-run}. */
  public static final class JptxRun extends Provider {
    public JptxRun() {
      super("jptx-run");
    }
  }
}

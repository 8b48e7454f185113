package dev.jllc.tools;

import java.io.IOException;

/** A command line, written once; {@link Main}, the tool providers and lit's shell adapt it. */
public interface Tool {
  /** Returns the exit status. Touches no stream or directory but those of {@code invocation}. */
  int run(Invocation invocation) throws IOException;
}

package dev.jllc.tools.testing;

import dev.jllc.filecheck.Command;
import dev.jllc.filecheck.FileCheck;
import dev.jllc.tools.Invocation;
import dev.jllc.tools.Tool;
import java.io.IOException;

/** The {@code jfilecheck} command line. */
public final class Jfilecheck implements Tool {
  @Override
  public int run(Invocation run) throws IOException {
    return FileCheck.command()
        .run(new Command.Call(run.arguments(), run.in(), run.out(), run.err(), run.directory()));
  }
}

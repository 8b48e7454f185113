package dev.jllc.filecheck;

import dev.jllc.filecheck.shell.ScratchDirectory;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a process. Its streams go through files, so that no pipe can fill and block it. */
record ExternalProgram(String program) implements Command {
  @Override
  public int run(Call call) throws IOException {
    List<String> words = new ArrayList<>(call.arguments());
    words.add(0, program);
    try (var streams = new ScratchDirectory()) {
      Path in = Files.write(streams.path().resolve("in"), call.in().readAllBytes());
      Path out = streams.path().resolve("out");
      Path err = streams.path().resolve("err");
      Process process =
          new ProcessBuilder(words)
              .directory(call.directory().toAbsolutePath().toFile())
              .redirectInput(in.toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile())
              .start();
      int status = await(process);
      Files.copy(out, call.out());
      Files.copy(err, call.err());
      return status;
    }
  }

  private int await(Process process) throws InterruptedIOException {
    try {
      return process.waitFor();
    } catch (InterruptedException e) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      Thread.currentThread().interrupt();
      throw new InterruptedIOException(program + " was interrupted");
    }
  }
}

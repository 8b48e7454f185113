package dev.jllc.tools.jllc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jllc.PtxCompiler;
import dev.jllc.tools.Invocation;
import dev.jllc.tools.Terminal;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Compiles several inputs on all cores, and prints their messages in the order of the inputs. */
final class Batch {

  private Batch() {}

  /** Returns the worst status. */
  static int compile(
      List<Unit> units, PtxCompiler compiler, CommandLine line, Invocation invocation)
      throws IOException {
    OutputStream err = invocation.err();
    boolean onTerminal = Terminal.isBehind(err);
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      List<Future<Integer>> statuses =
          units.stream().map(unit -> pool.submit(() -> unit.run(compiler, line))).toList();
      int worst = 0;
      for (int i = 0; i < units.size(); i++) {
        if (onTerminal) {
          err.write(("compiled " + i + " of " + units.size()).getBytes(UTF_8));
        }
        worst = Math.max(worst, statuses.get(i).get());
        if (onTerminal) {
          err.write(Terminal.ERASE_LINE.getBytes(UTF_8));
        }
        err.write(units.get(i).messages());
      }
      return worst;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IllegalArgumentException mistake
          ? mistake
          : new IllegalStateException(e.getCause());
    } finally {
      pool.shutdownNow();
    }
  }
}

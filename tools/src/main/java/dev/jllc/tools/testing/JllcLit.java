package dev.jllc.tools.testing;

import dev.jllc.filecheck.Command;
import dev.jllc.filecheck.lit.Lit;
import dev.jllc.tools.Invocation;
import dev.jllc.tools.Tool;
import dev.jllc.tools.Tools;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How lit is set up for jllc's tests, the same for {@code jlit} and for the Maven build. */
public final class JllcLit {
  /** The names that RUN lines may use, LLVM's among them, and the tool that each stands for. */
  private static final Map<String, String> TOOLS =
      Map.of(
          "jllc", "jllc",
          "llc", "jllc",
          "jopt", "jopt",
          "opt", "jopt",
          "jfilecheck", "jfilecheck",
          "jptx-run", "jptx-run");

  private JllcLit() {}

  /** Uses the ptxas on the PATH, if there is one. */
  public static Lit standard() {
    return builder(Ptxas.find(Command.external("ptxas"))).build();
  }

  static Lit.Builder builder(@Nullable Ptxas ptxas) {
    Lit.Builder lit =
        Lit.builder()
            .suffixes(".ll", ".test", ".td", ".ptx")
            .substitution("%ptxas-verify", "ptxas-verify", "ptxas");
    TOOLS.forEach(
        (name, toolName) -> {
          Tool tool = Tools.named(toolName);
          if (tool != null) {
            lit.command(name, call -> tool.run(invocation(call)));
          }
        });
    if (ptxas != null) {
      ptxas.features().forEach(lit::feature);
      lit.command("ptxas-verify", ptxas::verify);
    }
    return lit;
  }

  private static Invocation invocation(Command.Call call) {
    return new Invocation(call.arguments(), call.in(), call.out(), call.err(), call.directory());
  }
}

package dev.jllc.fuzz;

import dev.jllc.Source;

/** A Jazzer target: any bytes as a module, through the whole compile. */
public final class TextFuzzer {
  private TextFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    Outcome.checkModule(Source.ofBytes("fuzz.ll", input));
  }
}

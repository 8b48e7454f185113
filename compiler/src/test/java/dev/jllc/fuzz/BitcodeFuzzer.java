package dev.jllc.fuzz;

import dev.jllc.Source;
import java.util.Arrays;

/** A Jazzer target: any bytes as bitcode, through the whole compile. */
public final class BitcodeFuzzer {
  private static final byte[] MAGIC = {'B', 'C', (byte) 0xC0, (byte) 0xDE};

  private BitcodeFuzzer() {}

  /** Pads to whole words and restores the magic number, so that no run stops at the door. */
  public static void fuzzerTestOneInput(byte[] input) {
    byte[] bitcode = Arrays.copyOf(input, Math.max(MAGIC.length, (input.length + 3) & -4));
    System.arraycopy(MAGIC, 0, bitcode, 0, MAGIC.length);
    Outcome.checkModule(Source.ofBytes("fuzz.bc", bitcode));
  }
}

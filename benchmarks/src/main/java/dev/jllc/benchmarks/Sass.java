package dev.jllc.benchmarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jllc.tools.stats.Assembly;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Collection;

/**
 * What a module costs after ptxas.
 *
 * @param instructions in all functions, without padding, and with ptxas's unrolling off, since its
 *     choices would drown the count
 * @param registers the most that a kernel takes, as ptxas ordinarily builds it
 * @param spilledBytes in all kernels, likewise
 * @param stackBytes in all kernels, likewise
 */
record Sass(int instructions, int registers, int spilledBytes, int stackBytes) {
  private static final int INSTRUCTION_BYTES = 16;
  private static final short NOP = 0x7918;

  // Places in the header of a 64-bit ELF file, and in the header of a section.
  private static final int SECTION_TABLE = 0x28;
  private static final int SECTION_HEADER_SIZE = 0x3a;
  private static final int SECTION_COUNT = 0x3c;
  private static final int NAMES_SECTION = 0x3e;
  private static final int OFFSET = 0x18;
  private static final int SIZE = 0x20;

  static Sass of(String ptx, Path ptxas) throws IOException {
    // llc asks for a debug build even for line tables, and front ends cut that out.
    String release = ptx.replaceFirst("(?m)^(\\.target .*), debug", "$1");
    String rolled = release.replaceFirst("(?m)^\\.address_size.*", "$0\n.pragma \"nounroll\";");
    Collection<Assembly.Usage> kernels = Assembly.of(release, ptxas).kernels().values();
    return new Sass(
        instructionsIn(Assembly.of(rolled, ptxas).cubin()),
        kernels.stream().mapToInt(Assembly.Usage::registers).max().orElse(0),
        kernels.stream().mapToInt(Assembly.Usage::spilledBytes).sum(),
        kernels.stream().mapToInt(Assembly.Usage::stackBytes).sum());
  }

  private static int instructionsIn(byte[] cubin) {
    ByteBuffer elf = ByteBuffer.wrap(cubin).order(ByteOrder.LITTLE_ENDIAN);
    String text = new String(cubin, ISO_8859_1);
    int names = (int) elf.getLong(header(elf, elf.getShort(NAMES_SECTION)) + OFFSET);
    int count = 0;
    for (int section = 0; section < elf.getShort(SECTION_COUNT); section++) {
      int header = header(elf, section);
      if (text.startsWith(".text.", names + elf.getInt(header))) {
        int start = (int) elf.getLong(header + OFFSET);
        for (int at = 0; at < elf.getLong(header + SIZE); at += INSTRUCTION_BYTES) {
          count += elf.getShort(start + at) == NOP ? 0 : 1;
        }
      }
    }
    return count;
  }

  private static int header(ByteBuffer elf, int section) {
    return (int) elf.getLong(SECTION_TABLE) + section * elf.getShort(SECTION_HEADER_SIZE);
  }
}

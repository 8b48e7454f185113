package dev.jllc.tools.jllc;

import dev.jllc.Option.Switch;
import org.jspecify.annotations.Nullable;

/**
 * The table of jllc's options. One dash or two are the same, as for llc.
 *
 * <p>In a synopsis, {@code =X} is a value that may also be the next word, {@code [=X]} is one that
 * may be left out, and an option with neither is on or off.
 */
enum Flag {
  OUTPUT("-o=FILE", "write there, or with - to standard output, and not to NAME.s"),
  METADATA("--metadata=FILE", "write what a launcher needs to know there, as JSON"),
  MCPU("-mcpu=sm_NN", "the architecture; sm_30 by default, and help lists them"),
  MATTR("-mattr=+ptxNN", "the PTX version; by default the lowest that the output needs"),
  MARCH("-march=ARCH", "nvptx64 or nvptx, in place of the module's own"),
  MTRIPLE("-mtriple=TRIPLE", "such as nvptx64-nvidia-cuda or nvptx-nvidia-nvcl"),
  LEVEL("-O=N", "the back end's effort, -O0 to -O3; -O2 by default"),

  OPT("--opt[=N]", "run the optimiser first, at level 0 to 3; alone it means 3"),
  LINK("--link=FILE", "link that module in, whole; may be repeated"),
  LIBRARY("--library=FILE", "link what is needed from that module; may be repeated"),
  LIBDEVICE("--libdevice[=FILE]", "link NVIDIA's libdevice; alone, look for it through CUDA_HOME"),
  RULES("--rules=FILE", "try those selection rules first; may be repeated"),
  REFLECT("-nvvm-reflect-add=NAME=N", "what __nvvm_reflect answers for that name"),

  FTZ("--ftz", "flush float denormals to zero everywhere"),
  PREC_DIV("--prec-div", "with =0, divide floats within 2 ulp"),
  PREC_SQRT("--prec-sqrt", "with =0, approximate the square roots of floats"),
  FP_CONTRACT("-fp-contract=MODE", "fuse products and sums: off, on (by the IR's flags) or fast"),
  FMA_LEVEL("-nvptx-fma-level=N", "above 0, the same as -fp-contract=fast"),
  DIVISION("-nvptx-prec-divf32=N", "0 div.approx, 1 div.full, 2 div.rn, 3 div.rn without .ftz"),
  SQRT("-nvptx-prec-sqrtf32", "with =0 sqrt.approx, else sqrt.rn"),
  DENORMALS("-denormal-fp-math=MODE", "preserve-sign flushes float denormals by default"),
  FLOAT_DENORMALS("-denormal-fp-math-f32=MODE", "the same, and it wins"),
  NO_NANS("-enable-no-nans-fp-math", "give every operation the flag nnan"),
  NO_INFINITIES("-enable-no-infs-fp-math", "give every operation the flag ninf"),
  NO_SIGNED_ZEROS("-enable-no-signed-zeros-fp-math", "give every operation the flag nsz"),
  APPROXIMATE("-enable-approx-func-fp-math", "give every operation the flag afn"),
  UNSAFE_MATH("-enable-unsafe-fp-math", "give every operation nsz, arcp, contract, afn, reassoc"),
  RSQRT("-nvptx-rsqrt-approx-opt", "with =0, never fuse a reciprocal with a square root"),
  APPROXIMATE_LOG2(
      "-nvptx-approx-log2f32", "log2 of a float is lg2.approx", Switch.APPROXIMATE_LOG2),
  NO_HALF("-nvptx-no-f16-math", "do half arithmetic in float", Switch.NO_HALF_ARITHMETIC),
  NO_F32X2("-nvptx-no-f32x2", "use no f32x2 instructions", Switch.NO_PACKED_FLOATS),

  SHORT_POINTERS(
      "-nvptx-short-ptr", "32-bit shared, constant and local pointers", Switch.SHORT_POINTERS),
  RELAXED(
      "--relaxed-atomicrmw",
      "drop the ordering of atomicrmw, as llc does",
      Switch.RELAXED_ATOMICRMW),
  TRAP("-trap-unreachable", "trap at unreachable", Switch.TRAP_UNREACHABLE),
  NO_TRAP(
      "-no-trap-after-noreturn",
      "but not after a call that never returns",
      Switch.NO_TRAP_AFTER_NORETURN),
  NO_VECTORIZER(
      "-disable-nvptx-load-store-vectorizer",
      "keep neighbouring loads and stores apart",
      Switch.NO_MERGED_ACCESSES),
  ALIGN_BYVAL(
      "-nvptx-force-min-byval-param-align",
      "align byval parameters of device functions to 4 or more",
      Switch.ALIGN_BYVAL_TO_FOUR),
  FILETYPE("-filetype=TYPE", "asm, or null to write nothing"),

  WERROR("-Werror", "fail on a warning"),
  NO_WARNINGS("-w", "print no warnings"),
  STATS("--stats", "print the instructions, registers and memory of each kernel"),
  TIME_PASSES("--time-passes", "print the time that each pass took"),
  PRINT_AFTER("--print-after=PASS", "print the module after those passes, separated by commas"),
  DISABLE_PASS("--disable-pass=PASS", "leave those optional passes out, separated by commas"),
  PASSES("--passes=PASS", "for jopt: run those passes, separated by commas"),
  VERIFY_EACH("--verify-each", "verify the IR after each pass", Switch.VERIFY_EACH_PASS),
  VERIFY_MACHINE("-verify-machineinstrs", "verify the machine IR", Switch.VERIFY_MACHINE_CODE),
  WORKER("--worker", "read a command line from each line of input, and answer with its status"),
  LIST_INTRINSICS("--list-intrinsics[=PATTERN]", "list the intrinsics whose names hold that text"),
  EXPLAIN("--explain=NAME", "print an intrinsic's signatures, constants, PTX and targets"),
  HELP("--help", "print this text"),
  VERSION("--version", "print the version");

  /** Options of llc that are accepted, and mean nothing here. */
  static final String[] IGNORED = {
    "-S",
    "-asm-verbose",
    "-code-model=",
    "-debugger-tune=",
    "-disable-nvptx-ir-peephole",
    "-disable-nvptx-require-structured-cfg",
    "-disable-post-ra",
    "-disable-tail-calls",
    "-disable-verify",
    "-dwarf-directory",
    "-enable-no-trapping-fp-math",
    "-fast-isel",
    "-frame-pointer=",
    "-nvptx-early-byval-copy",
    "-nvptx-mad-wide-opt",
    "-nvptx-sched4reg",
    "-nvptx-traverse-address-aliasing-limit=",
    "-relocation-model=",
    "-x=",
  };

  final String synopsis;
  final String help;

  /** What it turns on, where that is all it does. */
  final @Nullable Switch effect;

  Flag(String synopsis, String help) {
    this(synopsis, help, null);
  }

  Flag(String synopsis, String help, @Nullable Switch effect) {
    this.synopsis = synopsis;
    this.help = help;
    this.effect = effect;
  }

  /** A word of the command line, or a synopsis, up to its value. */
  static String head(String text) {
    int end = 0;
    while (end < text.length() && text.charAt(end) != '=' && text.charAt(end) != '[') {
      end++;
    }
    return text.substring(0, end);
  }

  static boolean needsValue(String synopsis) {
    return synopsis.startsWith("=", head(synopsis).length());
  }

  /** Such as {@code -mcpu}. */
  @Override
  public String toString() {
    return head(synopsis);
  }
}

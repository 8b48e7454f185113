package dev.jllc.sim.instructions;

import dev.jllc.sim.decode.Decoder;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Every instruction that the simulator models. Each family enters its own mnemonics. */
public final class InstructionSet {
  /** The decoders by mnemonic. */
  public static final Map<String, Decoder> DECODERS = decoders();

  private InstructionSet() {}

  private static Map<String, Decoder> decoders() {
    Map<String, Decoder> table = new HashMap<>();
    enter(table, Integers::decode, "addc subc madc mul24 mad24 sad rem dp4a dp2a");
    enter(table, Floats::decode, "fma rcp sqrt rsqrt sin cos lg2 ex2 tanh copysign testp");
    enter(
        table,
        site -> site.isFloat() ? Floats.decode(site) : Integers.decode(site),
        "add sub mul mad div abs neg min max");
    enter(
        table,
        Bits::decode,
        "and or xor not cnot lop3 shl shr shf popc clz bfind fns brev bfe bfi szext bmsk prmt");
    enter(table, Video::decode, "vadd vsub vabsdiff vmin vmax vshl vshr vset");
    enter(table, Video::decode, "vadd2 vsub2 vavrg2 vabsdiff2 vmin2 vmax2 vset2");
    enter(table, Video::decode, "vadd4 vsub4 vavrg4 vabsdiff4 vmin4 vmax4 vset4");
    enter(table, Comparisons::decode, "setp set selp slct");
    enter(table, Conversions::decode, "cvt");
    enter(table, Moves::decode, "mov cvta isspacep alloca stacksave stackrestore");
    enter(table, LoadsAndStores::decode, "ld ldu st");
    enter(table, Atomics::decode, "atom red");
    enter(table, AsyncCopy::decode, "cp");
    enter(table, ControlFlow::decode, "bra brx call ret exit trap brkpt");
    enter(table, Barriers::decode, "bar barrier");
    enter(table, Mbarriers::decode, "mbarrier");
    enter(table, WarpExchanges::decode, "shfl vote match redux activemask elect");
    enter(table, MatrixMoves::decode, "ldmatrix stmatrix movmatrix");
    enter(table, Mma::decode, "mma");
    enter(table, Wmma::decode, "wmma");
    enter(
        table,
        Hints::decode,
        "fence membar prefetch prefetchu applypriority discard createpolicy nanosleep pmevent"
            + " setmaxnreg griddepcontrol");
    return Map.copyOf(table);
  }

  private static void enter(Map<String, Decoder> table, Decoder decoder, String mnemonics) {
    Stream.of(mnemonics.split(" ")).forEach(mnemonic -> table.put(mnemonic, decoder));
  }
}

package dev.jllc.reader.upgrade;

import static dev.jllc.ir.Type.BFLOAT;
import static dev.jllc.ir.Type.DOUBLE;
import static dev.jllc.ir.Type.FLOAT;
import static dev.jllc.ir.Type.I1;
import static dev.jllc.ir.Type.I16;
import static dev.jllc.ir.Type.I32;
import static dev.jllc.ir.Type.I64;
import static dev.jllc.ir.Type.PTR;
import static dev.jllc.ir.Type.V2BF16;
import static dev.jllc.ir.Type.V2F16;
import static dev.jllc.ir.Type.VOID;

import dev.jllc.ir.AddressSpace;
import dev.jllc.ir.AtomicOperation;
import dev.jllc.ir.Flags;
import dev.jllc.ir.Intrinsic;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The {@code llvm.nvvm.*} names and signatures that LLVM has retired, and what stands for them. */
final class RetiredNvvm {
  static final String PREFIX = "llvm.nvvm.";

  private static final Type SHARED = Type.pointer(AddressSpace.SHARED);
  private static final Type CLUSTER = Type.pointer(AddressSpace.SHARED_CLUSTER);

  private final Declaration old;
  private final String name;

  RetiredNvvm(Declaration old) {
    this.old = old;
    this.name = old.name().substring(PREFIX.length());
  }

  @Nullable Rewrite find() {
    return switch (name) {
      case "brev32" -> generic(Intrinsic.BITREVERSE, I32, I32).all();
      case "brev64" -> generic(Intrinsic.BITREVERSE, I64, I64).all();
      case "clz.i" -> generic(Intrinsic.CTLZ, I32, I32).all().constant(I1, 0);
      case "clz.ll" -> generic(Intrinsic.CTLZ, I32, I64).all().constant(I1, 0).returning(I64);
      case "popc.i" -> generic(Intrinsic.CTPOP, I32, I32).all();
      case "popc.ll" -> generic(Intrinsic.CTPOP, I32, I64).all().returning(I64);
      case "abs.i" -> generic(Intrinsic.ABS, I32, I32).all().constant(I1, 0);
      case "abs.ll" -> generic(Intrinsic.ABS, I64, I64).all().constant(I1, 0);
      case "max.s", "max.us", "min.s", "min.us" -> extremum(I16);
      case "max.i", "max.ui", "min.i", "min.ui" -> extremum(I32);
      case "max.ll", "max.ull", "min.ll", "min.ull" -> extremum(I64);
      case "rotate.b32" -> rotation(Intrinsic.FSHL, I32);
      case "rotate.b64" -> rotation(Intrinsic.FSHL, I64);
      case "rotate.right.b64" -> rotation(Intrinsic.FSHR, I64);
      case "swap.lo.hi.b64" ->
          generic(Intrinsic.FSHL, I64, I64).all().all().constant(I64, 32).bare();

      case "bitcast.f2i" -> cast(Opcode.BITCAST, I32, FLOAT);
      case "bitcast.i2f" -> cast(Opcode.BITCAST, FLOAT, I32);
      case "bitcast.d2ll" -> cast(Opcode.BITCAST, I64, DOUBLE);
      case "bitcast.ll2d" -> cast(Opcode.BITCAST, DOUBLE, I64);
      case "h2f" -> generic(Intrinsic.CONVERT_FROM_FP16, FLOAT, I16).all();
      case "tanh.approx.f32" ->
          generic(Intrinsic.TANH, FLOAT, FLOAT).all().withFlags(Flags.AFN).bare();
      case "fabs.f", "fabs.ftz.f", "ex2.approx.f", "ex2.approx.ftz.f" -> overloaded(FLOAT);
      case "fabs.d", "ex2.approx.d" -> overloaded(DOUBLE);
      case "ex2.approx.f16x2" -> overloaded(V2F16);
      case "abs.bf16", "abs.bf16x2" -> inBfloat("fabs");
      case "ex2.approx.ftz.bf16x2" -> inBfloat("ex2.approx.ftz");

      case "barrier0" -> nvvm("barrier.cta.sync.aligned.all", VOID).constant(I32, 0);
      case "barrier.n", "bar.sync" -> nvvm("barrier.cta.sync.aligned.all", VOID, I32).all();
      case "barrier" -> nvvm("barrier.cta.sync.aligned.count", VOID, I32, I32).all();
      case "barrier.sync" -> nvvm("barrier.cta.sync.all", VOID, I32).all();
      case "barrier.sync.cnt" -> nvvm("barrier.cta.sync.count", VOID, I32, I32).all();
      case "barrier0.popc" -> reducingBarrier("popc", I32);
      case "barrier0.and" -> reducingBarrier("and", I1);
      case "barrier0.or" -> reducingBarrier("or", I1);

      case "mapa.shared.cluster" -> old.result() == SHARED ? same().all().returning(CLUSTER) : null;
      case "cp.async.bulk.global.to.shared.cluster", "cp.async.bulk.shared.cta.to.cluster" ->
          old.parameter(0) == SHARED ? copyToCluster() : null;
      default -> findInFamilies();
    };
  }

  private @Nullable Rewrite findInFamilies() {
    if (name.startsWith("atomic.load.")) {
      return atomic();
    }
    if (name.startsWith("ptr.") && (name.startsWith("ptr.gen.to.") || name.contains(".to.gen"))) {
      return cast(Opcode.ADDRSPACECAST, PTR, PTR);
    }
    if (name.startsWith("ldg.global.") && old.result() != VOID) {
      old.require(old.result(), PTR, I32);
      return new Expansions.InvariantLoad();
    }
    if (name.startsWith("cp.async.bulk.tensor.g2s.") && !name.contains(".cta.")) {
      return tensorCopy();
    }
    boolean arithmetic =
        name.startsWith("neg.")
            || name.startsWith("fma.")
            || name.startsWith("fmin.")
            || name.startsWith("fmax.");
    boolean bfloat = name.endsWith(".bf16") || name.endsWith(".bf16x2");
    return arithmetic && bfloat && old.result().isInteger() ? inBfloat(name) : null;
  }

  private Forwarding generic(Intrinsic intrinsic, Type result, Type... parameters) {
    old.require(result, parameters);
    return new Forwarding(old, intrinsic.baseName());
  }

  private Forwarding nvvm(String successor, Type result, Type... parameters) {
    old.require(result, parameters);
    return new Forwarding(old, PREFIX + successor).bare();
  }

  private Forwarding same() {
    return new Forwarding(old, old.name());
  }

  private Rewrite cast(Opcode opcode, Type result, Type operand) {
    old.require(result, operand);
    return new Expansions.Cast(opcode);
  }

  private Rewrite extremum(Type type) {
    boolean unsigned = name.contains(".u");
    Intrinsic maximum = unsigned ? Intrinsic.UMAX : Intrinsic.SMAX;
    Intrinsic minimum = unsigned ? Intrinsic.UMIN : Intrinsic.SMIN;
    return generic(name.startsWith("max") ? maximum : minimum, type, type, type).all();
  }

  private Rewrite rotation(Intrinsic funnel, Type type) {
    return generic(funnel, type, type, I32).argument(0).argument(0).argument(1, type).bare();
  }

  /** The last part of the name has given way to an overloaded type. */
  private Rewrite overloaded(Type type) {
    return nvvm(name.substring(0, name.lastIndexOf('.')), type, type).all();
  }

  /** Before LLVM had {@code bfloat}, these took and gave its bits. */
  private Rewrite inBfloat(String successor) {
    Type type = name.endsWith("x2") ? V2BF16 : BFLOAT;
    Type written = old.result() == type ? type : Type.integer(type.bits());
    Type[] parameters = new Type[old.arity()];
    Arrays.fill(parameters, written);
    Forwarding forwarding = nvvm(successor, written, parameters).returning(type);
    for (int i = 0; i < parameters.length; i++) {
      forwarding.argument(i, type);
    }
    return forwarding;
  }

  private Rewrite reducingBarrier(String operation, Type result) {
    return nvvm("barrier.cta.red." + operation + ".aligned.all", I32, I32)
        .constant(I32, 0)
        .argument(0, I1)
        .returning(result);
  }

  private @Nullable Rewrite atomic() {
    String rest = name.substring("atomic.load.".length());
    return switch (rest.substring(0, rest.contains(".p") ? rest.indexOf(".p") : rest.length())) {
      case "add.f32" -> atomic(AtomicOperation.FADD, FLOAT);
      case "add.f64" -> atomic(AtomicOperation.FADD, DOUBLE);
      case "inc.32" -> atomic(AtomicOperation.UINC_WRAP, I32);
      case "dec.32" -> atomic(AtomicOperation.UDEC_WRAP, I32);
      default -> null;
    };
  }

  private Rewrite atomic(AtomicOperation operation, Type type) {
    old.require(type, PTR, type);
    return new Expansions.Atomic(operation);
  }

  /** The destination has moved from the shared space to that of the cluster. */
  private Forwarding copyToCluster() {
    return same().argument(0, CLUSTER).allFrom(1);
  }

  /** These have also gained a last argument, the CTA group. */
  private @Nullable Rewrite tensorCopy() {
    boolean lacksGroup = old.parameter(old.arity() - 1) == I1;
    if (old.parameter(0) != SHARED && !(old.parameter(0) == CLUSTER && lacksGroup)) {
      return null;
    }
    return lacksGroup ? copyToCluster().constant(I32, 0) : copyToCluster();
  }
}

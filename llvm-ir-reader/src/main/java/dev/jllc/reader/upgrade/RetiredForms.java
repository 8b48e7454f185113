package dev.jllc.reader.upgrade;

import dev.jllc.ir.Intrinsic;
import dev.jllc.ir.Type;
import org.jspecify.annotations.Nullable;

/** The old names and signatures of LLVM's target-independent intrinsics. */
final class RetiredForms {
  private static final String EXPERIMENTAL = "llvm.experimental.";

  private RetiredForms() {}

  static @Nullable Rewrite find(Declaration old) {
    String name = old.name();
    if (name.startsWith(DebugIntrinsic.PREFIX) && old.result() == Type.VOID) {
      return new DebugIntrinsic(name.substring(DebugIntrinsic.PREFIX.length()));
    }
    if (name.startsWith("llvm.invariant.group.barrier")) {
      return new Forwarding(old, Intrinsic.LAUNDER_INVARIANT_GROUP.baseName()).all();
    }
    Intrinsic intrinsic = Intrinsic.named(name);
    if (intrinsic != null) {
      return withOldSignature(intrinsic, old);
    }
    if (name.startsWith(EXPERIMENTAL + "vector.") || name.startsWith(EXPERIMENTAL + "stepvector")) {
      String rest = name.substring(EXPERIMENTAL.length()).replace(".reduce.v2.", ".reduce.");
      Intrinsic promoted = Intrinsic.named("llvm." + rest);
      // Before "v2", a reassociating fadd or fmul ignored its first argument.
      boolean otherMeaning =
          (promoted == Intrinsic.VECTOR_REDUCE_FADD || promoted == Intrinsic.VECTOR_REDUCE_FMUL)
              && !name.contains(".v2.");
      return promoted == null || otherMeaning ? null : new Forwarding(old, "llvm." + rest).all();
    }
    return null;
  }

  private static @Nullable Rewrite withOldSignature(Intrinsic intrinsic, Declaration old) {
    int arity = old.arity();
    return switch (intrinsic) {
      case CTLZ, CTTZ -> arity == 1 ? padded(old, Type.I1, 2) : null;
      case OBJECTSIZE -> arity == 2 || arity == 3 ? padded(old, Type.I1, 4) : null;
      case PTR_ANNOTATION, VAR_ANNOTATION -> arity == 4 ? padded(old, old.parameter(1), 5) : null;
      case MEMCPY, MEMMOVE -> bulk(old, 2);
      case MEMSET -> bulk(old, 1);
      case MASKED_LOAD -> masked(old, 1, old.result());
      case MASKED_GATHER -> masked(old, 1, old.result().scalar());
      case MASKED_STORE -> masked(old, 2, old.parameter(0));
      case MASKED_SCATTER -> masked(old, 2, old.parameter(0).scalar());
      case LIFETIME_START, LIFETIME_END -> {
        if (arity != 2) {
          yield null;
        }
        old.require(Type.VOID, Type.I64, Type.PTR);
        yield new Expansions.Lifetime(intrinsic);
      }
      default -> null;
    };
  }

  /** The arguments that were added since are zeros. */
  private static Rewrite padded(Declaration old, Type added, int arity) {
    Forwarding forwarding = new Forwarding(old, old.name()).all();
    for (int i = old.arity(); i < arity; i++) {
      forwarding.constant(added, 0);
    }
    return forwarding;
  }

  private static @Nullable Rewrite bulk(Declaration old, int addresses) {
    return old.arity() == 5
        ? new Forwarding(old, old.name()).allButAlignment(3, 0, addresses, 0)
        : null;
  }

  private static @Nullable Rewrite masked(Declaration old, int alignmentArgument, Type accessed) {
    if (old.arity() != 4) {
      return null;
    }
    long natural = old.module().layout().alignment(accessed);
    return new Forwarding(old, old.name())
        .allButAlignment(alignmentArgument, alignmentArgument - 1, 1, natural);
  }
}

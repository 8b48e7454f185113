package dev.jllc;

import dev.jllc.pipeline.Pass;
import dev.jllc.pipeline.Settings;
import dev.jllc.ptx.CodeOptions;

/** Says what each public option means to the pipeline. */
final class OptionMapping {
  private OptionMapping() {}

  static void apply(Option option, Settings settings) {
    CodeOptions code = settings.code;
    if (option instanceof Option.Switch on) {
      switchOn(on, settings);
    } else if (option instanceof Option.Level level) {
      code.level = level.ordinal();
    } else if (option instanceof Option.Optimization optimization) {
      code.optimization = optimization.ordinal();
    } else if (option instanceof Option.AddressSize size) {
      settings.pointerBits = size == Option.AddressSize.BITS_32 ? 32 : 64;
    } else if (option instanceof Option.Driver driver) {
      settings.openCl = driver == Option.Driver.OPENCL;
    } else if (option instanceof Option.Contraction contraction) {
      code.contraction = CodeOptions.Contraction.valueOf(contraction.name());
    } else if (option instanceof Option.Division division) {
      code.division =
          division == Option.Division.BY_FLAGS
              ? null
              : CodeOptions.Division.valueOf(division.name());
    } else if (option instanceof Option.SquareRoot root) {
      code.preciseSqrt = root == Option.SquareRoot.BY_FLAGS ? null : root == Option.SquareRoot.IEEE;
    } else if (option instanceof Option.Denormals denormals) {
      boolean everywhere =
          denormals == Option.Denormals.KEEP || denormals == Option.Denormals.FLUSH;
      code.flushDenormals = everywhere ? denormals == Option.Denormals.FLUSH : null;
      code.flushUnlessStated = denormals == Option.Denormals.FLUSH_UNLESS_STATED;
    } else if (option instanceof Option.Warnings warnings) {
      settings.ignoreWarnings = warnings == Option.Warnings.IGNORE;
      settings.warningsAreErrors = warnings == Option.Warnings.AS_ERRORS;
    } else {
      throw new NullPointerException("an option is null");
    }
  }

  private static void switchOn(Option.Switch option, Settings settings) {
    CodeOptions code = settings.code;
    switch (option) {
      case SHORT_POINTERS -> settings.shortPointers = true;
      case RELAXED_ATOMICRMW -> code.relaxedAtomicRmw = true;
      case TRAP_UNREACHABLE -> code.trapUnreachable = true;
      case NO_TRAP_AFTER_NORETURN -> code.trapAfterNoReturn = false;
      case APPROXIMATE_LOG2 -> code.approximateLog2 = true;
      case NO_RECIPROCAL_SQRT -> code.fuseReciprocalSqrt = false;
      case NO_HALF_ARITHMETIC -> code.nativeHalfArithmetic = false;
      case NO_PACKED_FLOATS -> code.packedFloats = false;
      case NO_MERGED_ACCESSES -> settings.disabled.add(Pass.MERGE_ACCESSES);
      case ALIGN_BYVAL_TO_FOUR -> code.alignByvalToFour = true;
      case VERIFY_EACH_PASS -> settings.verifyEach = true;
      case VERIFY_MACHINE_CODE -> settings.verifyMachineCode = true;
    }
  }
}

/** The rules for the {@code llvm.nvvm} intrinsics. */
module dev.jllc.intrinsics {
  requires transitive dev.jllc.dsl;

  exports dev.jllc.intrinsics to
      dev.jllc.dsl,
      dev.jllc.isel,
      dev.jllc,
      dev.jllc.tools;
}

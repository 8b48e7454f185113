/** The rule language, and the compiler that turns rules into matcher classes. */
module dev.jllc.dsl {
  requires transitive dev.jllc.ptx;

  exports dev.jllc.dsl.runtime to
      dev.jllc.intrinsics,
      dev.jllc.isel,
      dev.jllc,
      dev.jllc.tools;
}

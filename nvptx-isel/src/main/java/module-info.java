/** Instruction selection: lowered IR in, machine IR out. */
module dev.jllc.isel {
  requires transitive dev.jllc.dsl;

  exports dev.jllc.isel to
      dev.jllc,
      dev.jllc.dsl;
}

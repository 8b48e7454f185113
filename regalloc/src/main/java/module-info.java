/** Takes machine IR out of SSA form and numbers its registers. */
module dev.jllc.regalloc {
  requires transitive dev.jllc.ptx;

  exports dev.jllc.regalloc to
      dev.jllc;
}

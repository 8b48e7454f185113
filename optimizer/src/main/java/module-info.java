/** Passes from IR to IR: the linker, the optimiser, the checks that warn, and lowering. */
module dev.jllc.opt {
  requires transitive dev.jllc.ptx;
  requires dev.jllc.reader;
  requires org.jgrapht.core;

  exports dev.jllc.opt.calls to
      dev.jllc;
  exports dev.jllc.opt.combine to
      dev.jllc;
  exports dev.jllc.opt.flow to
      dev.jllc;
  exports dev.jllc.opt.loop to
      dev.jllc;
  exports dev.jllc.opt.promote to
      dev.jllc;
  exports dev.jllc.opt.simplify to
      dev.jllc;
  exports dev.jllc.opt to
      dev.jllc;
  exports dev.jllc.opt.legalize to
      dev.jllc;
  exports dev.jllc.opt.link to
      dev.jllc,
      dev.jllc.tools;
  exports dev.jllc.opt.math to
      dev.jllc;
  exports dev.jllc.opt.lower to
      dev.jllc;
  exports dev.jllc.opt.tune to
      dev.jllc;
  exports dev.jllc.opt.check to
      dev.jllc;
}

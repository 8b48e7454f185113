package dev.jllc.sim.decode;

import dev.jllc.sim.machine.Op;

/** Turns instructions of one mnemonic into ops. It must take every modifier that it honours. */
@FunctionalInterface
public interface Decoder {
  Op decode(Site site);
}

/** Parses PTX text, without giving its instructions a meaning. */
package dev.jllc.sim.syntax;

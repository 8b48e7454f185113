package dev.jllc.sim.syntax;

/** A place in the PTX text; both numbers count from 1. */
public record Position(int line, int column) {}

/**
 * Finds what is constant, dead or computed twice. The other passes build on its folders, on {@link
 * Simplifier} and on {@link KnownBits}.
 */
package dev.jllc.opt.simplify;

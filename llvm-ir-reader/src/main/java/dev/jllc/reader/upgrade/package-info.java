/**
 * Rewrites what older releases of LLVM wrote, so that later passes know one form of each thing.
 * Start at {@link Upgrader}.
 */
package dev.jllc.reader.upgrade;

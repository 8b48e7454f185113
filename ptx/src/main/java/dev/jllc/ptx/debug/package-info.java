/**
 * Turns LLVM's debug metadata into line directives and DWARF sections. Start at {@link DebugInfo}.
 */
package dev.jllc.ptx.debug;

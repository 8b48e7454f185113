/**
 * What is decided once for a whole module: names, variables, signatures and the calling convention.
 * Nothing here selects an instruction. {@link ModuleContext} holds it for those that do.
 */
package dev.jllc.isel.module;

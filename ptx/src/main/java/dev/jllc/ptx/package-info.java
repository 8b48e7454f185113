/**
 * The target: architectures, PTX versions, register classes, and how an IR value is divided among
 * registers.
 */
package dev.jllc.ptx;

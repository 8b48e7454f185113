/** Runs a compile from input to PTX. {@link Pipeline} lists every pass in order. */
package dev.jllc.pipeline;

/** Passes that move code between blocks or reshape the branches among them. */
package dev.jllc.opt.flow;

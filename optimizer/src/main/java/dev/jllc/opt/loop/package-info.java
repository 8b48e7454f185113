/** Loop passes, and the analyses of induction and trip counts that they share. */
package dev.jllc.opt.loop;

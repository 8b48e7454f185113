/** Moves values out of memory and into SSA form, and removes the copies and stores left behind. */
package dev.jllc.opt.promote;

/**
 * The second step in compiling rules: from statements, with their loops and classes, to plain
 * definitions. Start at {@link Expander}.
 */
package dev.jllc.dsl.expand;

/**
 * The last step in compiling rules: checks the definitions and writes Java. Start at {@link
 * ClassGenerator}.
 */
package dev.jllc.dsl.generate;

/** The first step in compiling rules: from the text of a rule file to its statements. */
package dev.jllc.dsl.syntax;

/** Reads a lit test's RUN lines and conditions, and expands their substitutions. */
package dev.jllc.filecheck.script;

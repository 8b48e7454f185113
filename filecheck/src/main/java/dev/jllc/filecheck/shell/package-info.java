/** The small shell that runs RUN lines, with its built-in commands. */
package dev.jllc.filecheck.shell;

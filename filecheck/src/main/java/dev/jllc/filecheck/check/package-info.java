/**
 * The FileCheck command: reads the directives, matches them against the input and explains a miss.
 */
package dev.jllc.filecheck.check;

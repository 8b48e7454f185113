/** The pattern of one directive, with its string and numeric variables. */
package dev.jllc.filecheck.pattern;

/** Runs the rule compiler: in the build for jllc's own rules, and on demand for a user's. */
package dev.jllc.dsl.build;

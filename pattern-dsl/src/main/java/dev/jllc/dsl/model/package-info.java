/**
 * What rule files mean once they are expanded: the definitions from which classes are generated.
 */
package dev.jllc.dsl.model;

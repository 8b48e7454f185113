package dev.jllc.filecheck.check;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A directive that matches in order, with the CHECK-DAG and CHECK-NOT directives before it.
 *
 * @param anchor null for the end of the input
 */
record Step(List<Directive> unordered, @Nullable Directive anchor) {}

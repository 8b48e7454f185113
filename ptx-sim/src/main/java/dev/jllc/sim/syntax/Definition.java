package dev.jllc.sim.syntax;

import java.util.List;
import java.util.Map;

/**
 * A kernel or a device function with its body.
 *
 * @param directives such as {@code reqntid}, with their numbers
 * @param body never empty: it ends with the {@code ret} that the closing brace implies
 */
public record Definition(
    Position position,
    String name,
    boolean isKernel,
    List<Variable> results,
    List<Variable> parameters,
    Map<String, List<Long>> directives,
    List<Instruction> body) {}

package dev.jllc.sim.syntax;

import java.util.List;
import java.util.Map;

/**
 * A module as it is written.
 *
 * @param statics the global, const and shared variables of every scope
 * @param functionNames every function that is declared or defined
 * @param files the names that {@code .file} gives
 */
public record ParsedModule(
    int addressBits,
    Scope scope,
    List<Variable> statics,
    List<String> functionNames,
    Map<String, Definition> definitions,
    Map<String, String> aliases,
    Map<Long, String> files) {}

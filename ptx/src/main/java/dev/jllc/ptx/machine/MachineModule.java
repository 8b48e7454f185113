package dev.jllc.ptx.machine;

import dev.jllc.ir.GlobalValue;
import dev.jllc.ir.IrModule;
import java.util.List;
import java.util.Map;

/**
 * All that goes into one PTX file, in the order in which it is printed.
 *
 * @param renamed the globals that have another name in PTX
 * @param declarations the functions that are mentioned before, or without, their definition
 */
public record MachineModule(
    IrModule source,
    Map<GlobalValue, String> renamed,
    List<Signature> declarations,
    List<Variable> variables,
    List<MachineFunction> functions,
    List<Alias> aliases) {
  /** A second name for a function. */
  public record Alias(String name, String aliasee) {}

  public String nameOf(GlobalValue global) {
    return renamed.getOrDefault(global, global.name());
  }
}

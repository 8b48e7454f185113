package dev.jllc.isel;

import dev.jllc.dsl.runtime.Matcher;
import dev.jllc.ir.DataLayout;
import dev.jllc.ir.IrModule;
import dev.jllc.ptx.CodeOptions;
import dev.jllc.ptx.Parts;
import dev.jllc.ptx.Subtarget;
import dev.jllc.ptx.debug.DebugLevel;
import dev.jllc.ptx.machine.Template;
import java.util.HashMap;
import java.util.Map;

/** What the selection of all of a module's functions shares. */
final class ModuleContext {
  private final IrModule module;
  private final Subtarget subtarget;
  private final CodeOptions options;
  private final Parts parts;
  private final Matcher rules;
  private final Symbols symbols;
  private final Annotations annotations;
  private final CallingConvention convention;
  private final Signatures signatures;
  private final Map<String, Template> asmTemplates = new HashMap<>();
  private final boolean describesVariables;
  private int calls;
  private int asmStatements;

  ModuleContext(
      IrModule module, Subtarget subtarget, CodeOptions options, Parts parts, Matcher rules) {
    this.module = module;
    this.subtarget = subtarget;
    this.options = options;
    this.parts = parts;
    this.rules = rules;
    describesVariables = DebugLevel.of(module) == DebugLevel.FULL;
    symbols = new Symbols(module);
    annotations = new Annotations(module);
    convention = new CallingConvention(module, options);
    signatures = new Signatures(subtarget, symbols, annotations, convention, options.openCl);
  }

  IrModule module() {
    return module;
  }

  DataLayout layout() {
    return module.layout();
  }

  Subtarget subtarget() {
    return subtarget;
  }

  CodeOptions options() {
    return options;
  }

  Parts parts() {
    return parts;
  }

  Matcher rules() {
    return rules;
  }

  boolean describesVariables() {
    return describesVariables;
  }

  Symbols symbols() {
    return symbols;
  }

  Annotations annotations() {
    return annotations;
  }

  CallingConvention convention() {
    return convention;
  }

  Signatures signatures() {
    return signatures;
  }

  /** Parsed inline asm by its text; front ends repeat a few texts many times. */
  Map<String, Template> asmTemplates() {
    return asmTemplates;
  }

  /** Reserves a number for each of a function's calls, and returns the one after the last. */
  int reserveCallNumbers(int count) {
    calls += count;
    return calls;
  }

  int nextAsmNumber() {
    return asmStatements++;
  }
}

package dev.jllc.dsl.runtime;

import dev.jllc.ir.Call;
import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.TargetIntrinsic;
import dev.jllc.ir.diag.InputError;
import dev.jllc.ptx.Requirement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules for one opcode, comparison or intrinsic, best first. */
final class RuleGroup implements TargetIntrinsic {
  private static final Rule[] NONE = {};

  private final String key;
  private final Rule[] rules;

  /** The distinct {@link Signature#fingerprint}s, and the rules that have each. */
  private final int[] fingerprints;

  private final Rule[][] byFingerprint;
  private final int effects;

  RuleGroup(String key, List<Rule> rules) {
    this.key = key;
    this.rules = rules.toArray(NONE);
    Map<Integer, List<Rule>> alike = new LinkedHashMap<>();
    int all = 0;
    for (Rule rule : rules) {
      Integer fingerprint = rule.form().signature().fingerprint();
      alike.putIfAbsent(fingerprint, new ArrayList<>());
      alike.get(fingerprint).add(rule);
      all |= rule.form().effects();
    }
    effects = all;
    fingerprints = new int[alike.size()];
    byFingerprint = new Rule[alike.size()][];
    int next = 0;
    for (Map.Entry<Integer, List<Rule>> entry : alike.entrySet()) {
      fingerprints[next] = entry.getKey();
      byFingerprint[next++] = entry.getValue().toArray(NONE);
    }
  }

  List<Rule> rules() {
    return List.of(rules);
  }

  boolean isEmpty() {
    return rules.length == 0;
  }

  boolean selectOrdinary(Instruction instruction, Emitter emitter) {
    return select(instruction, emitter, false);
  }

  void selectCall(Call call, Emitter emitter) {
    if (!select(call, emitter, true)) {
      String problem = problemWith(call);
      throw InputError.at(
          call, problem != null ? problem : "no form of " + nameOf(call) + " takes these operands");
    }
  }

  private Rule[] rulesWith(int fingerprint) {
    for (int i = 0; i < fingerprints.length; i++) {
      if (fingerprints[i] == fingerprint) {
        return byFingerprint[i];
      }
    }
    return NONE;
  }

  private boolean select(Instruction instruction, Emitter emitter, boolean exactTypes) {
    Match match = new Match(instruction, emitter);
    int arity = Match.arity(instruction);
    int result = exactTypes ? 0 : TypeCode.inRegister(instruction.type(), emitter.layout());
    int first =
        exactTypes || arity == 0
            ? 0
            : TypeCode.inRegister(instruction.operand(0).type(), emitter.layout());
    int firstOrigin = arity > 0 ? Keys.originOf(instruction.operand(0)) : Keys.ANYTHING;
    int secondOrigin = arity > 1 ? Keys.originOf(instruction.operand(1)) : Keys.ANYTHING;
    Requirement unmet = null;
    for (Rule rule : exactTypes ? rules : rulesWith(Signature.fingerprint(result, first))) {
      if (!rule.admitsOrigins(firstOrigin, secondOrigin)) {
        continue;
      }
      Form form = rule.form();
      boolean fits =
          exactTypes
              ? form.signature().typesFit((Call) instruction)
              : form.signature().registersFit(instruction, result, emitter.layout());
      if (!fits || !rule.matches(match)) {
        continue;
      }
      if (emitter.subtarget().use(form.requirement())) {
        if (!form.refusal().isEmpty()) {
          throw InputError.at(instruction, nameOf(instruction) + " " + form.refusal());
        }
        rule.emit(match, emitter);
        return true;
      }
      // Later rules are more general, and so say better what the least is that would do.
      unmet = form.refusal().isEmpty() ? form.requirement() : unmet;
    }
    if (unmet != null) {
      throw InputError.at(instruction, emitter.subtarget().lacks(nameOf(instruction), unmet));
    }
    return false;
  }

  private String nameOf(Instruction instruction) {
    return instruction instanceof Call call
        ? String.valueOf(call.callee().name())
        : key + " of " + instruction.operand(0).type();
  }

  @Override
  public int effects() {
    return effects;
  }

  @Override
  public boolean needsConstant(int argument) {
    for (Rule rule : rules) {
      Parameter[] parameters = rule.form().signature().parameters();
      if (argument >= parameters.length || !parameters[argument].needsConstant()) {
        return false;
      }
    }
    return true;
  }

  @Override
  public @Nullable String problemWith(Call call) {
    int furthest = -1;
    for (Rule rule : rules) {
      Signature signature = rule.form().signature();
      if (signature.typesFit(call)) {
        int illegal = signature.firstIllegalConstant(call);
        if (illegal < 0) {
          return null;
        }
        furthest = Math.max(furthest, illegal);
      }
    }
    return furthest < 0 ? wrongSignature(call) : illegalConstant(call, furthest);
  }

  private String wrongSignature(Call call) {
    Set<String> signatures = new LinkedHashSet<>();
    for (Rule rule : rules) {
      signatures.add("'" + rule.form().signature().text() + "'");
    }
    return nameOf(call)
        + " is called with the signature '"
        + call.functionType()
        + "', but has "
        + choiceOf(signatures);
  }

  private String illegalConstant(Call call, int argument) {
    Set<String> legal = new LinkedHashSet<>();
    String name = "";
    String actual = "is not a constant";
    for (Rule rule : rules) {
      Signature signature = rule.form().signature();
      if (signature.typesFit(call) && signature.firstIllegalConstant(call) == argument) {
        Parameter parameter = signature.parameters()[argument];
        legal.addAll(parameter.legalValues());
        name = parameter.name().isEmpty() ? name : " (" + parameter.name() + ")";
        if (call.operand(argument) instanceof ConstantInt constant) {
          actual = "is " + constant.signed();
        }
      }
    }
    return "argument "
        + (argument + 1)
        + name
        + " of "
        + nameOf(call)
        + " must be "
        + choiceOf(legal)
        + ", but "
        + actual;
  }

  private static String choiceOf(Set<String> phrases) {
    List<String> others = new ArrayList<>(phrases);
    String last = others.remove(others.size() - 1);
    return others.isEmpty() ? last : String.join(", ", others) + " or " + last;
  }
}

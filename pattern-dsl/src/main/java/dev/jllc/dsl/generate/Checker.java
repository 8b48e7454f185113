package dev.jllc.dsl.generate;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.jllc.dsl.model.Definition;
import dev.jllc.dsl.model.Operations;
import dev.jllc.dsl.model.Pattern;
import dev.jllc.dsl.model.RuleType;
import dev.jllc.dsl.model.Targets;
import dev.jllc.dsl.syntax.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts the rules in the order in which they are tried, and rejects those that are mistakes. */
final class Checker {
  /** Rules that compete for an instruction are compared in pairs. */
  private static final int MOST_RIVALS = 2048;

  private static final int MOST_VARIANTS = 100_000;

  private Checker() {}

  /** The variants for each key, best first. */
  static Map<String, List<Variant>> rank(List<Definition> definitions) {
    Map<String, List<List<Variant>>> byKey = new LinkedHashMap<>();
    int count = 0;
    for (Definition definition : definitions) {
      List<Variant> variants = Variant.of(definition);
      count += variants.size();
      if (count > MOST_VARIANTS) {
        throw definition.position().error("the rules have more than " + MOST_VARIANTS + " forms");
      }
      checkAlone(definition, variants);
      byKey.computeIfAbsent(variants.get(0).key(), key -> new ArrayList<>()).add(variants);
    }
    Map<String, List<Variant>> ranked = new LinkedHashMap<>();
    byKey.forEach((key, rules) -> ranked.put(key, rankRivals(rules)));
    return ranked;
  }

  private static void checkAlone(Definition definition, List<Variant> variants) {
    Position position = definition.position();
    if (definition.attributes().targets().isEmpty()) {
      throw position.error("the rule can never fire: no target meets its requirements");
    }
    if (definition.attributes().conditions().stream().anyMatch(c -> c.java().equals("false"))) {
      throw position.error("the rule can never fire: its condition is false");
    }
    if (Operations.keepsItsRegister(definition.pattern().operation())) {
      throw position.error("the rule can never fire: that cast keeps its register");
    }
    if (Operations.numberOf(definition.pattern().operation()) != null) {
      definition.pattern().tree().forEach(pattern -> checkType(pattern.type(), position));
    }
    if (definition.refusal().isEmpty()) {
      checkUses(definition, variants);
    }
    for (Variant variant : variants) {
      String ptx = variant.ptx().source().strip();
      if (!ptx.isEmpty() && !ptx.endsWith(";") && !ptx.endsWith("}")) {
        throw position.error("the PTX does not end in a semicolon: " + ptx);
      } else if (!US_ASCII.newEncoder().canEncode(ptx)) {
        throw position.error("PTX must be ASCII, also in comments: " + ptx);
      }
    }
  }

  /** Ordinary instructions reach selection with one register for each value. */
  private static void checkType(RuleType type, Position position) {
    if (type.isPointer()) {
      throw position.error("the rule can never fire: to a Pat, a pointer is an i32 or an i64");
    } else if (type.registers() > 1 || type.bits() > Long.SIZE) {
      throw position.error("the rule can never fire: " + type + " is split before selection");
    }
  }

  private static void checkUses(Definition definition, List<Variant> variants) {
    Set<String> used = new HashSet<>();
    for (Variant variant : variants) {
      used.addAll(variant.used());
    }
    Position position = definition.position();
    Bindings bindings = variants.get(0).bindings();
    for (String name : bindings.names()) {
      if (!used.contains(name) && !bindings.get(name).get(0).selects()) {
        throw position.error("$" + name + " is never used; if that is meant, name it _");
      }
    }
    for (Pattern.Leaf temporary : definition.attributes().temporaries()) {
      if (!used.contains(temporary.name())) {
        throw position.error("the temporary $" + temporary.name() + " is never used");
      }
    }
    if (!definition.results().equals(List.of(RuleType.VOID))
        && !variants.stream().allMatch(variant -> variant.ptx().writesResult())) {
      throw position.error("the PTX never writes $dst");
    }
  }

  /** Each of {@code rules} is one definition's variants. */
  private static List<Variant> rankRivals(List<List<Variant>> rules) {
    rules.sort(Comparator.comparingLong(variants -> -variants.get(0).precedence()));
    List<Variant> ranked = new ArrayList<>();
    for (List<Variant> variants : rules) {
      int rivals = ranked.size();
      if (rivals + variants.size() > MOST_RIVALS) {
        throw positionOf(variants.get(0))
            .error(variants.get(0).key() + " has more than " + MOST_RIVALS + " forms");
      }
      for (Variant variant : variants) {
        ranked.subList(0, rivals).forEach(rival -> checkTie(rival, variant));
        if (ranked.stream().noneMatch(better -> shadows(better, variant))) {
          ranked.add(variant);
        }
      }
      if (ranked.size() == rivals) {
        Variant loser = variants.get(0);
        Variant winner = ranked.stream().filter(v -> shadows(v, loser)).findFirst().orElseThrow();
        throw positionOf(loser)
            .error(
                "the rule for %s can never fire: the one at %s takes all that it matches"
                    .formatted(loser.key(), positionOf(winner)));
      }
    }
    return ranked;
  }

  /** Exchanged operands make no tie: x * y + z * w has two products, and either may be fused. */
  private static void checkTie(Variant first, Variant second) {
    if (first.precedence() == second.precedence()
        && first.definition().results().size() == second.definition().results().size()
        && first.conditions().equals(second.conditions())
        && first.definition().pattern().meets(second.definition().pattern())
        && !targetsOf(first).and(targetsOf(second)).isEmpty()) {
      throw positionOf(second)
          .error(
              "the rule for %s ties with the one at %s; give one a Priority"
                  .formatted(second.key(), positionOf(first)));
    }
  }

  private static boolean shadows(Variant better, Variant worse) {
    return better.definition().results().size() == worse.definition().results().size()
        && worse.conditions().containsAll(better.conditions())
        && better.pattern().includes(worse.pattern())
        && targetsOf(better).includes(targetsOf(worse));
  }

  private static Targets targetsOf(Variant variant) {
    return variant.definition().attributes().targets();
  }

  private static Position positionOf(Variant variant) {
    return variant.definition().position();
  }
}

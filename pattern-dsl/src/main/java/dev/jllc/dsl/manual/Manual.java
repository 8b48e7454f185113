package dev.jllc.dsl.manual;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.jllc.dsl.runtime.Form;
import dev.jllc.dsl.runtime.Keys;
import dev.jllc.dsl.runtime.Parameter;
import dev.jllc.dsl.runtime.Rule;
import dev.jllc.dsl.runtime.RuleSet;
import dev.jllc.ir.Effects;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Describes intrinsics to people, from their rules. */
public final class Manual {
  private static final String PREFIX = "llvm.nvvm.";
  private static final Map<Integer, String> EFFECTS =
      new TreeMap<>(
          Map.of(
              Effects.READS, "reads memory",
              Effects.WRITES, "writes memory",
              Effects.OBSERVABLE, "never removed",
              Effects.CONVERGENT, "convergent",
              Effects.OPERANDS_ONLY, "only through its pointer operands"));

  private final RuleSet rules;

  public Manual(RuleSet rules) {
    this.rules = rules;
  }

  /** The sorted names that hold {@code pattern}, in which {@code *} stands for any text. */
  public List<String> list(String pattern) {
    Predicate<String> wanted =
        Pattern.compile(
                Arrays.stream(pattern.split("\\*")).map(Pattern::quote).collect(joining(".*")))
            .asPredicate();
    return rules.intrinsicNames().stream().filter(wanted).filter(this::isSelectable).toList();
  }

  private boolean isSelectable(String name) {
    return rules.rulesFor(name).stream().anyMatch(rule -> rule.form().refusal().isEmpty());
  }

  /** The name as a call spells it; people may leave out {@code llvm.nvvm.}. */
  public static String fullName(String name) {
    return name.startsWith("llvm.") ? name : PREFIX + name;
  }

  /** The intrinsic's signatures, constants, PTX and targets; null where it has no rule. */
  public @Nullable String explain(String name) {
    String fullName = fullName(name);
    List<Form> forms = rules.rulesFor(fullName).stream().map(Rule::form).toList();
    if (forms.isEmpty() || !fullName.startsWith(PREFIX)) {
      return null;
    }
    List<String> lines = new ArrayList<>(List.of(fullName));
    forms.stream()
        .map(Form::doc)
        .filter(doc -> !doc.isEmpty())
        .distinct()
        .forEach(doc -> lines.add("  " + doc));
    lines.add("  " + effects(forms.stream().mapToInt(Form::effects).reduce(0, (a, b) -> a | b)));
    if (fullName.endsWith(Keys.OVERLOADED)) {
      lines.add("  A call's name ends in its overloaded types.");
    }
    Map<String, List<Form>> bySignature =
        forms.stream()
            .collect(groupingBy(form -> form.signature().text(), LinkedHashMap::new, toList()));
    bySignature.forEach(
        (signature, same) -> {
          lines.addAll(List.of("", signature));
          same.stream()
              .collect(groupingBy(Manual::conditions, LinkedHashMap::new, toList()))
              .forEach(
                  (conditions, alike) -> {
                    lines.addAll(conditions);
                    alike.stream().map(Manual::outcome).distinct().forEach(lines::add);
                  });
        });
    return String.join("\n", lines) + "\n";
  }

  private static String effects(int effects) {
    String phrases =
        EFFECTS.entrySet().stream()
            .filter(effect -> (effects & effect.getKey()) != 0)
            .map(Map.Entry::getValue)
            .collect(joining(", "));
    return "Effects: " + (phrases.isEmpty() ? "none" : phrases);
  }

  private static List<String> conditions(Form form) {
    List<String> lines = new ArrayList<>();
    String needs = form.requirement().toString();
    lines.add(needs.isEmpty() ? "  on every target" : "  needs " + needs);
    Parameter[] parameters = form.signature().parameters();
    for (int i = 0; i < parameters.length; i++) {
      if (parameters[i].needsConstant()) {
        String name = parameters[i].name();
        lines.add(
            "    %s: %s"
                .formatted(
                    name.isEmpty() ? "argument " + (i + 1) : "%" + name,
                    String.join(", ", parameters[i].legalValues())));
      }
    }
    return lines;
  }

  private static String outcome(Form form) {
    if (!form.refusal().isEmpty()) {
      return "    refused: it " + form.refusal();
    }
    return "    "
        + (form.source().isEmpty() ? "no instruction" : form.source().replace("\n\t", " "));
  }
}

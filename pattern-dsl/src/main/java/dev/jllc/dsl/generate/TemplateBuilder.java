package dev.jllc.dsl.generate;

import dev.jllc.dsl.generate.Bindings.Bound;
import dev.jllc.dsl.model.Definition;
import dev.jllc.dsl.model.Pattern;
import dev.jllc.dsl.model.RuleType;
import dev.jllc.dsl.model.Text;
import dev.jllc.dsl.syntax.Position;
import dev.jllc.ir.Type;
import dev.jllc.ptx.RegisterClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Numbers the holes of a rule's PTX, and writes the Java that fills them in that order. */
final class TemplateBuilder {
  private final Definition definition;
  private final Position position;
  private final Bindings bindings;
  private final Set<String> used;
  private final StringBuilder template = new StringBuilder();
  private final StringBuilder source = new StringBuilder();
  private final StringBuilder java = new StringBuilder();

  /** The holes of the result and of the temporaries, by name. */
  private final Map<String, List<Integer>> written = new HashMap<>();

  /** The holes that each Java statement fills, so that an operand used twice is fetched once. */
  private final Map<String, List<Integer>> filled = new HashMap<>();

  private int holeCount;
  private boolean writesResult;

  /** The names of the operands that {@code text} uses go into {@code used}. */
  TemplateBuilder(Definition definition, Bindings bindings, Text text, Set<String> used) {
    this.definition = definition;
    this.bindings = bindings;
    this.used = used;
    position = definition.position();
    if (definition.refusal().isEmpty()) {
      defineResults();
      defineTemporaries();
      text.pieces().forEach(this::append);
    }
  }

  String template() {
    return template.toString();
  }

  /** The PTX with the operands' names. */
  String source() {
    return source.toString();
  }

  String java() {
    return java.toString();
  }

  boolean writesResult() {
    return writesResult;
  }

  private void defineResults() {
    int parts = 0;
    for (RuleType type : definition.results()) {
      if (type.isFloatList() || type.scalar() == Type.I128) {
        results(parts);
        parts = 0;
        emit(
            type.isFloatList() ? "floatResults(" + type.lanes() + ")" : "wideResult()",
            type.registers());
      } else {
        parts += type.registers();
      }
    }
    results(parts);
    if (holeCount > 0) {
      written.put(Definition.RESULT, IntStream.range(0, holeCount).boxed().toList());
    }
    if (!definition.attributes().tied().isEmpty()) {
      tie(definition.attributes().tied());
    }
  }

  private void results(int parts) {
    if (parts > 0) {
      emit("results(" + parts + ")", parts);
    }
  }

  private void tie(String name) {
    List<RuleType> types = new ArrayList<>();
    for (Bound bound : bindings.get(name)) {
      RuleType type = bound.pattern().type();
      if (type.isFloatList()) {
        throw position.error("a vector of floats cannot be tied");
      }
      emit("tie(" + bound.java() + ", " + type.registers() + ")", 0);
      types.add(type);
    }
    if (!registersOf(types).equals(registersOf(definition.results()))) {
      throw position.error("$" + name + " and the result differ in their registers");
    }
    used.add(name);
    writesResult = true;
  }

  /** A pointer's width is not known here, so it counts as a 64-bit register. */
  private static List<RegisterClass> registersOf(List<RuleType> types) {
    List<RegisterClass> classes = new ArrayList<>();
    for (RuleType type : types) {
      for (int i = 0; i < type.registers(); i++) {
        classes.add(
            RegisterClass.holding(type.isPointer() ? Long.SIZE : type.bits() / type.registers()));
      }
    }
    return classes;
  }

  private void defineTemporaries() {
    for (Pattern.Leaf temporary : definition.attributes().temporaries()) {
      String name = temporary.name();
      if (name.equals(Definition.RESULT) || bindings.names().contains(name)) {
        throw position.error("$" + name + " is both an operand and a temporary");
      }
      List<Integer> holes = emit("temporary(" + temporary.type().bits() + ")", 1);
      written.computeIfAbsent(name, key -> new ArrayList<>()).addAll(holes);
    }
  }

  private void append(Text.Piece piece) {
    if (piece instanceof Text.Computed computed) {
      print(fetch("number(" + bindings.resolve(computed.number(), used) + ")", 1));
      source.append('N');
      return;
    }
    String text = ((Text.Plain) piece).text();
    source.append(text);
    int end = 0;
    for (Mention mention : Mention.in(text, position)) {
      template.append(text, end, mention.start());
      end = mention.end();
      print(select(mention, holesOf(mention.name(), text.startsWith("[", mention.start() - 1))));
    }
    template.append(text, end, text.length());
  }

  private List<Integer> select(Mention mention, List<Integer> holes) {
    if (mention.index() >= holes.size()) {
      throw position.error("$" + mention.name() + " has no register " + mention.index());
    }
    return mention.index() < 0 ? holes : List.of(holes.get(mention.index()));
  }

  private List<Integer> holesOf(String name, boolean inBrackets) {
    used.add(name);
    writesResult |= name.equals(Definition.RESULT);
    List<Integer> holes = written.get(name);
    if (holes == null) {
      holes = new ArrayList<>();
      for (Bound bound : bindings.get(name)) {
        holes.addAll(fetch(fetcher(bound, inBrackets), bound.pattern().type().registers()));
      }
    }
    return holes;
  }

  /** The call of {@link dev.jllc.dsl.runtime.Emission} that gives the value's operands. */
  private static String fetcher(Bound bound, boolean inBrackets) {
    RuleType type = bound.pattern().type();
    if (bound.isConstant() && bound.parameter() >= 0) {
      return "constant(" + bound.parameter() + ")";
    } else if (type.registers() > 1) {
      return "pieces(" + bound.java() + ", " + type.registers() + ")";
    }
    String method = "input";
    if (bound.pattern() instanceof Pattern.Leaf leaf && leaf.mode() != Pattern.Mode.USUAL) {
      method = leaf.mode().name().toLowerCase(Locale.ROOT);
    } else if (inBrackets && type.isPointer()) {
      method = "address";
    }
    return method + "(" + bound.java() + ")";
  }

  private List<Integer> fetch(String call, int holes) {
    return filled.computeIfAbsent(call, key -> emit(call, holes));
  }

  private List<Integer> emit(String call, int holes) {
    java.append("e.").append(call).append(";\n");
    holeCount += holes;
    return IntStream.range(holeCount - holes, holeCount).boxed().toList();
  }

  private void print(List<Integer> holes) {
    for (int i = 0; i < holes.size(); i++) {
      template.append(i == 0 ? "${" : ", ${").append(holes.get(i)).append('}');
    }
  }
}

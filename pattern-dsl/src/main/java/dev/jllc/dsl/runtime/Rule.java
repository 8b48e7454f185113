package dev.jllc.dsl.runtime;

import dev.jllc.ptx.machine.Template;
import org.jspecify.annotations.Nullable;

/** A loaded rule: its data, and the class that has its code. */
public final class Rule {
  private final String familyName;
  private final Family family;
  private final Form form;
  private final int firstOrigin;
  private final int secondOrigin;
  private final boolean needsConstants;

  /** Threads may race to make it, which is harmless since it is immutable. */
  private @Nullable Template template;

  Rule(String familyName, Family family, Fields fields) {
    this.familyName = familyName;
    this.family = family;
    form = Form.read(fields);
    firstOrigin = form.signature().origin(0);
    secondOrigin = form.signature().origin(1);
    needsConstants = form.signature().needsConstants();
  }

  /** The name of the rule's file, without its extension. */
  public String familyName() {
    return familyName;
  }

  public Form form() {
    return form;
  }

  int rank() {
    return form.rank();
  }

  /** A glance at the first two operands, which rules out most patterns that look through them. */
  boolean admitsOrigins(int first, int second) {
    return (firstOrigin == Keys.ANYTHING || firstOrigin == first)
        && (secondOrigin == Keys.ANYTHING || secondOrigin == second);
  }

  boolean matches(Match match) {
    return (!needsConstants || form.signature().firstIllegalConstant(match.instruction()) < 0)
        && family.matches(form.shape(), match);
  }

  void emit(Match match, Emitter emitter) {
    Template text = template;
    if (text == null && !form.template().isEmpty()) {
      text = Template.of(form.template());
      template = text;
    }
    Emission emission =
        new Emission(
            match.instruction(), form.signature(), emitter, text == null ? 0 : text.operandCount());
    family.fill(form.shape(), match, emission);
    if (text != null) {
      emission.emit(text);
    }
  }
}

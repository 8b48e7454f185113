package dev.jllc.dsl.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jllc.ir.diag.InputError;
import dev.jllc.ir.diag.Location;
import dev.jllc.ir.diag.Spelling;
import java.util.Collection;

/** A place in a rule file. */
public record Position(RuleFile file, int offset) {
  public InputError error(String message) {
    return InputError.at(location(), message);
  }

  /** The error for a name that is none of the known ones. */
  public InputError unknown(String what, String name, Collection<String> known) {
    String nearest = Spelling.suggestion(name, known);
    String hint = nearest == null ? "" : "; did you mean '" + nearest + "'?";
    return error("unknown " + what + " '" + name + "'" + hint);
  }

  private Location location() {
    int bytes = file.text().substring(0, offset).getBytes(UTF_8).length;
    return Location.inText(file.name(), file.text().getBytes(UTF_8), bytes);
  }

  @Override
  public String toString() {
    return file.name() + ":" + location().line();
  }
}

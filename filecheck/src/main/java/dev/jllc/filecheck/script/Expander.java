package dev.jllc.filecheck.script;

import dev.jllc.filecheck.text.Cursor;
import dev.jllc.filecheck.text.SyntaxException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Expands {@code %if} and named substitutions in a RUN line. Paths and {@code %%} are left for
 * {@link PathSubstitutions}, which works on words.
 */
final class Expander {
  private static final String BRACED_NAME = "%\\{[A-Za-z_][-\\w:]*}";
  private static final Pattern UNDEFINED = Pattern.compile(BRACED_NAME);
  private static final Pattern DEFINITION = Pattern.compile("(" + BRACED_NAME + ")\\s*=\\s*");
  private static final Pattern IF = Pattern.compile("%if\\b");
  private static final Pattern ELSE = Pattern.compile("\\s*%else\\b");

  private final Set<String> features;

  /** In descending order, so that a name comes before any that is a prefix of it. */
  private final Map<String, Substitution> substitutions = new TreeMap<>(Comparator.reverseOrder());

  private final Set<String> expanding = new HashSet<>();
  private boolean unavailable;

  Expander(Set<String> features, Map<String, Substitution> substitutions) {
    this.features = features;
    this.substitutions.putAll(substitutions);
  }

  /** Takes in {@code %{name} = text}. */
  void define(String definition, boolean again) throws SyntaxException {
    var in = new Cursor(definition);
    String name = in.expect(DEFINITION, "'%{name} = text'").group(1);
    if ((substitutions.put(name, new Substitution(in.rest())) != null) != again) {
      throw in.error(name + (again ? " is not defined; use DEFINE" : " is defined; use REDEFINE"));
    }
  }

  /** Returns an empty line if nothing of it is to run with the available features. */
  String expand(String line) throws SyntaxException {
    unavailable = false;
    String expanded = whole(line).strip();
    return unavailable ? "" : expanded;
  }

  private String whole(String text) throws SyntaxException {
    var in = new Cursor(text);
    String expanded = untilBranchEnd(in, true);
    in.expectEnd();
    return expanded;
  }

  private String untilBranchEnd(Cursor in, boolean taken) throws SyntaxException {
    var out = new StringBuilder();
    while (!in.atEnd() && !in.sees("%}")) {
      if (in.accept("%%")) {
        out.append("%%");
      } else if (in.accept(IF) != null) {
        out.append(conditional(in, taken));
      } else if (in.sees(ELSE)) {
        throw in.error("%else follows no %if");
      } else {
        out.append(taken && in.sees("%") ? substitution(in) : String.valueOf(in.next()));
      }
    }
    return taken ? out.toString() : "";
  }

  private String conditional(Cursor in, boolean taken) throws SyntaxException {
    boolean holds = FeatureExpression.evaluate(in, features);
    String text = branch(in, taken && holds);
    return in.accept(ELSE) == null ? text : text + branch(in, taken && !holds);
  }

  private String branch(Cursor in, boolean taken) throws SyntaxException {
    in.skipBlanks().expect("%{");
    String text = untilBranchEnd(in, taken);
    in.expect("%}");
    return text;
  }

  private String substitution(Cursor in) throws SyntaxException {
    for (Map.Entry<String, Substitution> entry : substitutions.entrySet()) {
      if (in.accept(entry.getKey())) {
        if (!expanding.add(entry.getKey())) {
          throw in.error(entry.getKey() + " is defined in terms of itself");
        }
        unavailable |=
            !FeatureExpression.evaluate(new Cursor(entry.getValue().feature()), features);
        String text = whole(entry.getValue().text());
        expanding.remove(entry.getKey());
        return text;
      }
    }
    MatchResult undefined = in.accept(UNDEFINED);
    if (undefined != null) {
      throw in.error(undefined.group() + " is not defined");
    }
    return String.valueOf(in.next());
  }
}

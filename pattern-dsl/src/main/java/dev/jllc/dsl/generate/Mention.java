package dev.jllc.dsl.generate;

import dev.jllc.dsl.syntax.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An operand in PTX text: {@code $name}, {@code ${name}} or {@code $name[index]}.
 *
 * @param index which of its registers is meant, or -1 for all
 */
record Mention(String name, int index, int start, int end) {
  private static final Pattern SYNTAX =
      Pattern.compile("\\$(?:\\$|(?:\\{(\\w+)}|(\\w+))(?:\\[(\\d{1,4})])?)?");

  static List<Mention> in(String text, Position position) {
    List<Mention> mentions = new ArrayList<>();
    Matcher found = SYNTAX.matcher(text);
    while (found.find()) {
      String name = found.group(1) != null ? found.group(1) : found.group(2);
      if (name != null) {
        int index = found.group(3) == null ? -1 : Integer.parseInt(found.group(3));
        mentions.add(new Mention(name, index, found.start(), found.end()));
      } else if (found.group().length() == 1) {
        throw position.error("a $ in PTX text starts an operand; write $$ for the sign itself");
      }
    }
    return mentions;
  }
}

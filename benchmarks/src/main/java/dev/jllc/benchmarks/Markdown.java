package dev.jllc.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Tables, and their places in a page. */
final class Markdown {
  private Markdown() {}

  /** All columns but the first hold numbers. */
  static String header(String... titles) {
    return row((Object[]) titles) + "|---" + "|--:".repeat(titles.length - 1) + "|\n";
  }

  /** A double gets three significant digits, or a dash if it is not a number. */
  static String row(Object... cells) {
    return Arrays.stream(cells)
        .map(Markdown::cell)
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  /** The page with that text between {@code <!-- NAME -->} and {@code <!-- /NAME -->}. */
  static String withSection(String page, String name, String text) {
    String opening = "<!-- " + name + " -->";
    int start = page.indexOf(opening);
    int end = page.indexOf("<!-- /" + name + " -->");
    if (start < 0 || end < start) {
      throw new IllegalArgumentException("the page has no section " + opening);
    }
    return page.substring(0, start) + opening + "\n\n" + text + "\n" + page.substring(end);
  }

  private static String cell(Object value) {
    if (value instanceof Double number) {
      return Double.isFinite(number)
          ? BigDecimal.valueOf(number).round(new MathContext(3)).toPlainString()
          : "-";
    }
    return value.toString();
  }
}

package dev.jllc.ir.print;

/** A line in the making. Empty words leave no trace, so optional parts need no test. */
final class Words {
  private final StringBuilder text = new StringBuilder();

  /** Adds a word after a blank. */
  Words add(Object word) {
    return append(text.length() == 0 ? "" : " ", word.toString());
  }

  Words addIf(boolean wanted, String word) {
    return wanted ? add(word) : this;
  }

  /** Adds a word after a comma. */
  Words addClause(Object clause) {
    return append(", ", clause.toString());
  }

  private Words append(String separator, String word) {
    if (!word.isEmpty()) {
      text.append(separator).append(word);
    }
    return this;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}

package dev.jllc.filecheck.pattern;

/** A pattern needs a value that cannot be had: a variable is undefined, or arithmetic fails. */
public final class SubstitutionException extends Exception {
  private static final long serialVersionUID = 1;

  SubstitutionException(String message) {
    super(message);
  }
}

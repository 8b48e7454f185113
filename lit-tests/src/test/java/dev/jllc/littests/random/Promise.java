package dev.jllc.littests.random;

/**
 * A flag such as {@code nsw}. The program runs in Java before it is printed, and the flag is
 * printed only if no execution broke it.
 */
final class Promise {
  private final String flag;
  private boolean kept;

  Promise(String flag, boolean made) {
    this.flag = flag;
    kept = made;
  }

  void require(boolean condition) {
    kept &= condition;
  }

  boolean isKept() {
    return kept;
  }

  @Override
  public String toString() {
    return kept ? " " + flag : "";
  }
}

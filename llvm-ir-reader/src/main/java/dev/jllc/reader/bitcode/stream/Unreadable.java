package dev.jllc.reader.bitcode.stream;

import static java.util.Objects.requireNonNull;

import dev.jllc.reader.Limits;
import org.jspecify.annotations.Nullable;

/** The bitcode is damaged, or holds something that is not supported. */
public final class Unreadable extends RuntimeException {
  private static final long serialVersionUID = 1;

  private Unreadable(String reason) {
    super(reason, null, false, false);
  }

  public static Unreadable damaged(String finding) {
    return new Unreadable("the bitcode is damaged: " + finding);
  }

  /** {@code things} is a plural. */
  public static Unreadable unsupported(String things) {
    return new Unreadable(things + " are not supported");
  }

  public static void require(boolean sound, String finding) {
    if (!sound) {
      throw damaged(finding);
    }
  }

  /** Refuses with {@code problem}, if there is one, as the checks of {@link Limits} give it. */
  public static void check(@Nullable String problem) {
    if (problem != null) {
      throw new Unreadable(problem);
    }
  }

  public String reason() {
    return requireNonNull(getMessage());
  }
}

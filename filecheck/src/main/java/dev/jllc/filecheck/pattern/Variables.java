package dev.jllc.filecheck.pattern;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/** The values that variables have at one point of the input. */
public final class Variables {
  private final Map<String, String> strings = new HashMap<>();
  private final Map<String, BigInteger> numbers = new HashMap<>();

  String string(String name) throws SubstitutionException {
    return defined(strings, name);
  }

  BigInteger number(String name) throws SubstitutionException {
    return defined(numbers, name);
  }

  void set(String name, String value) {
    strings.put(name, value);
  }

  void set(String name, BigInteger value) {
    numbers.put(name, value);
  }

  /** Forgets each variable whose name does not start with {@code $}. */
  public void clearLocals() {
    strings.keySet().removeIf(name -> !name.startsWith("$"));
    numbers.keySet().removeIf(name -> !name.startsWith("$"));
  }

  private static <T> T defined(Map<String, T> values, String name) throws SubstitutionException {
    T value = values.get(name);
    if (value == null) {
      throw new SubstitutionException("undefined variable: " + name);
    }
    return value;
  }
}

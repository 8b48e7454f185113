package dev.jllc.ir;

import java.util.Locale;

/** The ordering of an atomic operation. */
public enum Ordering {
  NOT_ATOMIC,
  UNORDERED,
  MONOTONIC,
  ACQUIRE,
  RELEASE,
  ACQ_REL,
  SEQ_CST;

  public String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean acquires() {
    return this == ACQUIRE || this == ACQ_REL || this == SEQ_CST;
  }

  public boolean releases() {
    return this == RELEASE || this == ACQ_REL || this == SEQ_CST;
  }
}

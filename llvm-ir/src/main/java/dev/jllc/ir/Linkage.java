package dev.jllc.ir;

import java.util.Locale;

/** How a global is seen from other modules. */
public enum Linkage {
  EXTERNAL,
  PRIVATE,
  INTERNAL,
  AVAILABLE_EXTERNALLY,
  LINKONCE,
  LINKONCE_ODR,
  WEAK,
  WEAK_ODR,
  COMMON,
  APPENDING,
  EXTERN_WEAK;

  public String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean isLocal() {
    return this == PRIVATE || this == INTERNAL;
  }

  /** Whether an unused definition may be dropped. */
  public boolean isDiscardable() {
    return isLocal() || this == LINKONCE || this == LINKONCE_ODR || this == AVAILABLE_EXTERNALLY;
  }

  /** Whether a linker may choose a definition that behaves differently. */
  public boolean isInterposable() {
    return this == LINKONCE || this == WEAK || this == COMMON || this == EXTERN_WEAK;
  }
}

package dev.jllc.pipeline;

/** A target triple, such as {@code nvptx64-nvidia-cuda}. Parts may be left off its end. */
public record Triple(String text) {
  public boolean isNvptx() {
    return pointerBits() != 0;
  }

  /** 32 or 64, or 0 where the triple names no NVPTX architecture. */
  public int pointerBits() {
    int dash = text.indexOf('-');
    return switch (dash < 0 ? text : text.substring(0, dash)) {
      case "nvptx" -> 32;
      case "nvptx64" -> 64;
      default -> 0;
    };
  }

  public boolean isOpenCl() {
    return text.contains("-nvcl");
  }

  /** Whether it names a machine that is not NVPTX. */
  boolean isForeign() {
    return !text.isEmpty() && !text.startsWith("unknown") && !isNvptx();
  }
}

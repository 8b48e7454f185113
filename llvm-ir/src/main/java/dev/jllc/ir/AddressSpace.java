package dev.jllc.ir;

/** The numbers that NVPTX gives to PTX's state spaces. */
public final class AddressSpace {
  public static final int GENERIC = 0;
  public static final int GLOBAL = 1;
  public static final int SHARED = 3;
  public static final int CONSTANT = 4;
  public static final int LOCAL = 5;
  public static final int TENSOR = 6;
  public static final int SHARED_CLUSTER = 7;
  public static final int PARAMETER = 101;

  /** The highest number that LLVM allows. */
  public static final int MAX = (1 << 24) - 1;

  private AddressSpace() {}
}

package dev.jllc.sim.memory;

/** What an instruction does to memory. Two strong accesses never race with each other. */
public enum Access {
  LOAD("load"),
  STORE("store"),
  STRONG_LOAD("load"),
  STRONG_STORE("store"),
  ATOMIC("atomic");

  private final String noun;

  Access(String noun) {
    this.noun = noun;
  }

  public boolean writes() {
    return this != LOAD && this != STRONG_LOAD;
  }

  public boolean isStrong() {
    return this != LOAD && this != STORE;
  }

  @Override
  public String toString() {
    return noun;
  }
}

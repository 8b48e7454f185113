package dev.jllc.ptx.machine;

import dev.jllc.ptx.RegisterClass;

/** A virtual register. Allocation gives it a number, which coalesced registers share. */
public final class Register implements Operand {
  private final RegisterClass registerClass;
  private final int id;
  private int number;

  Register(RegisterClass registerClass, int id) {
    this.registerClass = registerClass;
    this.id = id;
  }

  public RegisterClass registerClass() {
    return registerClass;
  }

  /** An index for side tables, below {@link MachineFunction#registerCount}. */
  public int id() {
    return id;
  }

  /** Counted from 1 within the class; 0 before allocation, or where the register is unused. */
  public int number() {
    return number;
  }

  public void setNumber(int number) {
    this.number = number;
  }

  @Override
  public Register register() {
    return this;
  }

  @Override
  public void print(StringBuilder out) {
    out.append(registerClass.prefix()).append(number != 0 ? number : id);
  }
}

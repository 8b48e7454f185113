package dev.jllc.ptx.machine;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Instructions that are linked to one another, so that lists are spliced and never copied. */
public sealed class InstructionList permits MachineBlock {
  private @Nullable MachineInstruction first;
  private @Nullable MachineInstruction last;

  public @Nullable MachineInstruction first() {
    return first;
  }

  public boolean isEmpty() {
    return first == null;
  }

  public void add(MachineInstruction instruction) {
    insertAfter(last, instruction);
  }

  /** Puts an instruction after {@code previous}, or else at the start, and returns it. */
  public MachineInstruction insertAfter(
      @Nullable MachineInstruction previous, MachineInstruction instruction) {
    splice(previous, instruction, instruction);
    return instruction;
  }

  /** Moves all of the other's instructions to the start. */
  public void takeFirst(InstructionList other) {
    if (other.first != null) {
      splice(null, other.first, requireNonNull(other.last));
      other.first = null;
      other.last = null;
    }
  }

  /** Removes the instruction after {@code previous}, or else the first. */
  public void removeAfter(@Nullable MachineInstruction previous) {
    MachineInstruction following = requireNonNull(previous == null ? first : previous.next).next;
    setNext(previous, following);
    if (following == null) {
      last = previous;
    }
  }

  private void splice(
      @Nullable MachineInstruction previous, MachineInstruction head, MachineInstruction tail) {
    tail.next = previous == null ? first : previous.next;
    setNext(previous, head);
    if (previous == last) {
      last = tail;
    }
  }

  private void setNext(@Nullable MachineInstruction previous, @Nullable MachineInstruction next) {
    if (previous == null) {
      first = next;
    } else {
      previous.next = next;
    }
  }
}

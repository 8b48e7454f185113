package dev.jllc.opt.check;

import static java.util.Objects.requireNonNull;

import dev.jllc.ir.AddressSpace;
import dev.jllc.ir.Block;
import dev.jllc.ir.Constant;
import dev.jllc.ir.DataLayout;
import dev.jllc.ir.Function;
import dev.jllc.ir.GlobalAlias;
import dev.jllc.ir.GlobalVariable;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the shared memory that a kernel uses, itself or through the functions that it can reach.
 */
public final class SharedMemory {
  private SharedMemory() {}

  /** The shared variables that the kernel can reach, external ones included. */
  public static List<GlobalVariable> variablesReachedFrom(Function kernel) {
    List<GlobalVariable> variables = new ArrayList<>();
    Set<Value> seen = new HashSet<>();
    Deque<Value> pending = new ArrayDeque<>();
    pending.push(kernel);
    while (!pending.isEmpty()) {
      Value next = pending.pop();
      if (!(next instanceof Constant constant && constant.mayMentionGlobals()) || !seen.add(next)) {
        continue;
      }
      if (next instanceof GlobalVariable variable
          && variable.addressSpace() == AddressSpace.SHARED) {
        variables.add(variable);
      }
      addMentioned(next, pending);
    }
    return variables;
  }

  private static void addMentioned(Value value, Deque<Value> pending) {
    if (value instanceof Function function) {
      for (Block block : function) {
        for (Instruction instruction = block.first();
            instruction != null;
            instruction = instruction.next()) {
          for (int i = 0; i < instruction.operandCount(); i++) {
            if (instruction.operand(i) instanceof Constant constant
                && !(constant instanceof Function callee && callee.isDeclaration())
                && constant.mayMentionGlobals()) {
              pending.add(constant);
            }
          }
        }
      }
    } else if (value instanceof GlobalVariable variable && !variable.isDeclaration()) {
      pending.add(requireNonNull(variable.initializer()));
    } else if (value instanceof GlobalAlias alias) {
      pending.add(alias.aliasee());
    } else if (value instanceof Constant constant) {
      for (Constant constituent : constant.constituents()) {
        pending.add(constituent);
      }
    }
  }

  /** What the defined shared variables among these take, laid out in order. */
  public static long staticBytes(List<GlobalVariable> variables) {
    long bytes = 0;
    for (GlobalVariable variable : variables) {
      if (variable.addressSpace() == AddressSpace.SHARED && !variable.isDeclaration()) {
        bytes =
            DataLayout.alignUp(bytes, variable.placedAlignment())
                + variable.module().layout().allocationSize(variable.valueType());
      }
    }
    return bytes;
  }
}

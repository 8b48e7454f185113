package dev.jllc.reader.upgrade;

import dev.jllc.ir.Attribute;
import dev.jllc.ir.AttributeList;
import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.Function;
import dev.jllc.ir.GlobalValue;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.LaunchBound;
import dev.jllc.ir.Metadata;
import dev.jllc.ir.MetadataNode;
import dev.jllc.ir.diag.InputError;
import dev.jllc.reader.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Moves what {@code !nvvm.annotations} says about functions onto the functions. */
final class Annotations {
  private static final String NAME = "nvvm.annotations";

  private Annotations() {}

  static void upgrade(IrModule module) {
    List<MetadataNode> nodes = module.namedMetadata().get(NAME);
    if (nodes == null) {
      return;
    }
    List<MetadataNode> remaining = new ArrayList<>();
    Set<MetadataNode> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    for (MetadataNode node : nodes) {
      if (!seen.add(node) || !(node.value(0) instanceof GlobalValue global)) {
        continue;
      }
      List<@Nullable Metadata> kept = new ArrayList<>();
      kept.add(node.operand(0));
      for (int i = 1; i + 1 < node.size(); i += 2) {
        if (!(global instanceof Function function && move(function, node, i))) {
          kept.add(node.operand(i));
          kept.add(node.operand(i + 1));
        }
      }
      if (kept.size() > 1) {
        remaining.add(MetadataNode.tuple(kept.toArray(new Metadata[0])));
      }
    }
    module.namedMetadata().put(NAME, remaining);
  }

  /** Whether the key at {@code index} and the value after it have become part of the function. */
  private static boolean move(Function function, MetadataNode node, int index) {
    String key = node.text(index);
    if (key.equals("grid_constant") && node.operand(index + 1) instanceof MetadataNode list) {
      for (int i = 0; i < list.size(); i++) {
        if (list.value(i) instanceof ConstantInt ordinal) {
          addToParameter(
              function, ordinal.signed() - 1, Attribute.string("nvvm.grid_constant", ""));
        }
      }
      return true;
    }
    if (!(node.value(index + 1) instanceof ConstantInt constant)) {
      return false;
    }
    long value = constant.unsigned();
    switch (key) {
      case "kernel" -> {
        if (value != 0) {
          function.setCallingConvention(Function.KERNEL_CONVENTION);
        }
      }
      case "align" -> align(function, value >>> 16, value & 0xFFFF);
      case "maxclusterrank", "cluster_max_blocks" ->
          set(function, LaunchBound.MAX_CLUSTER_BLOCKS, value);
      case "minctasm" -> set(function, LaunchBound.MIN_BLOCKS, value);
      case "maxnreg" -> set(function, LaunchBound.MAX_REGISTERS, value);
      case "maxntidx", "maxntidy", "maxntidz" ->
          setAxis(function, LaunchBound.MAX_BLOCK_SIZE, key, value);
      case "reqntidx", "reqntidy", "reqntidz" ->
          setAxis(function, LaunchBound.BLOCK_SIZE, key, value);
      case "cluster_dim_x", "cluster_dim_y", "cluster_dim_z" ->
          setAxis(function, LaunchBound.CLUSTER_SIZE, key, value);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Place 0 is the result, and the parameters follow. */
  private static void align(Function function, long place, long alignment) {
    String problem = Limits.checkAlignment(alignment);
    if (problem != null) {
      throw InputError.at(function, "in !" + NAME + ", " + problem);
    }
    Attribute attribute = Attribute.number("alignstack", alignment);
    if (place == 0) {
      AttributeList list = function.attributes();
      function.setAttributes(list.withResult(list.result().with(attribute)));
    } else {
      addToParameter(function, place - 1, attribute);
    }
  }

  private static void addToParameter(Function function, long index, Attribute attribute) {
    if (index < 0 || index >= function.argumentCount()) {
      throw InputError.at(
          function, "!" + NAME + " names parameter " + (index + 1) + ", which does not exist");
    }
    AttributeList list = function.attributes();
    function.setAttributes(
        list.withParameter((int) index, list.parameter((int) index).with(attribute)));
  }

  /** Sets the axis that the key ends in; those before it that have no extent yet get 1. */
  private static void setAxis(Function function, LaunchBound bound, String key, long extent) {
    int axis = key.charAt(key.length() - 1) - 'x';
    String known = function.attributes().function().text(bound.attribute());
    List<String> extents = new ArrayList<>();
    if (!known.isEmpty()) {
      Collections.addAll(extents, known.split(",", -1));
    }
    while (extents.size() <= axis) {
      extents.add("1");
    }
    extents.set(axis, Long.toString(extent));
    set(function, Attribute.string(bound.attribute(), String.join(",", extents)));
  }

  private static void set(Function function, LaunchBound bound, long value) {
    set(function, Attribute.string(bound.attribute(), Long.toString(value)));
  }

  private static void set(Function function, Attribute attribute) {
    AttributeList list = function.attributes();
    function.setAttributes(list.withFunction(list.function().with(attribute)));
  }
}

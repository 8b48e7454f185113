package dev.jllc.isel.module;

import dev.jllc.ir.ConstantInt;
import dev.jllc.ir.Function;
import dev.jllc.ir.GlobalValue;
import dev.jllc.ir.GlobalVariable;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.MetadataNode;
import dev.jllc.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code !nvvm.annotations} says of textures, surfaces, samplers and managed variables. */
public final class Annotations {
  private final Map<Value, List<MetadataNode>> nodes = new HashMap<>();

  Annotations(IrModule module) {
    for (MetadataNode node : module.namedMetadata().getOrDefault("nvvm.annotations", List.of())) {
      if (node.value(0) instanceof GlobalValue global) {
        nodes.putIfAbsent(global, new ArrayList<>());
        nodes.get(global).add(node);
      }
    }
  }

  /** Whether the global has that key with that value: 1 for a flag, or a parameter's index. */
  public boolean has(GlobalValue global, String key, int value) {
    List<MetadataNode> annotations = nodes.get(global);
    if (annotations == null) {
      return false;
    }
    for (MetadataNode node : annotations) {
      for (int i = 1; i < node.size(); i += 2) {
        if (node.text(i).equals(key)
            && node.value(i + 1) instanceof ConstantInt number
            && number.unsigned() == value) {
          return true;
        }
      }
    }
    return false;
  }

  /** {@code .texref}, {@code .surfref}, {@code .samplerref}, or null for ordinary data. */
  public @Nullable String handleType(GlobalVariable variable) {
    if (has(variable, "texture", 1)) {
      return ".texref";
    }
    if (has(variable, "surface", 1)) {
      return ".surfref";
    }
    return has(variable, "sampler", 1) ? ".samplerref" : null;
  }

  public @Nullable String handleType(Function kernel, int parameter) {
    if (has(kernel, "wroimage", parameter) || has(kernel, "rdwrimage", parameter)) {
      return ".surfref";
    }
    if (has(kernel, "rdoimage", parameter)) {
      return ".texref";
    }
    return has(kernel, "sampler", parameter) ? ".samplerref" : null;
  }
}

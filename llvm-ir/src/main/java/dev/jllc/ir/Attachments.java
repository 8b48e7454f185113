package dev.jllc.ir;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The metadata that is attached to an instruction or a global. Immutable. */
public final class Attachments {
  public static final Attachments NONE = new Attachments(new String[0], new MetadataNode[0]);

  private final String[] kinds;
  private final MetadataNode[] nodes;

  private Attachments(String[] kinds, MetadataNode[] nodes) {
    this.kinds = kinds;
    this.nodes = nodes;
  }

  public int size() {
    return kinds.length;
  }

  /** Such as {@code llvm.loop}. A global may have one kind several times. */
  public String kind(int index) {
    return kinds[index];
  }

  public MetadataNode node(int index) {
    return nodes[index];
  }

  public @Nullable MetadataNode get(String kind) {
    for (int i = 0; i < kinds.length; i++) {
      if (kinds[i].equals(kind)) {
        return nodes[i];
      }
    }
    return null;
  }

  public Attachments plus(String kind, MetadataNode node) {
    Attachments longer =
        new Attachments(Arrays.copyOf(kinds, size() + 1), Arrays.copyOf(nodes, size() + 1));
    longer.kinds[size()] = kind;
    longer.nodes[size()] = node;
    return longer;
  }

  public Attachments without(String kind) {
    Attachments rest = NONE;
    for (int i = 0; i < kinds.length; i++) {
      rest = kinds[i].equals(kind) ? rest : rest.plus(kinds[i], nodes[i]);
    }
    return rest;
  }
}

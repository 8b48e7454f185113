package dev.jllc.reader.bitcode;

import dev.jllc.ir.Decorations;
import dev.jllc.ir.GlobalValue;
import dev.jllc.ir.Linkage;
import dev.jllc.ir.Names;
import dev.jllc.reader.bitcode.stream.Fields;
import java.util.ArrayList;
import java.util.List;

/** The fields of a global's record that become its {@link Decorations}. */
final class DecorationFields {
  private static final String[] VISIBILITIES = {"", "hidden", "protected"};
  private static final String[] STORAGE_CLASSES = {"", "dllimport", "dllexport"};
  private static final String[] UNNAMED_ADDRESSES = {"", "unnamed_addr", "local_unnamed_addr"};
  private static final String[] THREAD_LOCAL_MODES = {
    "",
    "thread_local",
    "thread_local(localdynamic)",
    "thread_local(initialexec)",
    "thread_local(localexec)"
  };

  long visibility;
  long storageClass;
  long threadLocal;
  long unnamedAddress;
  boolean dsoLocal;
  private final List<String> trailing = new ArrayList<>();

  /** {@code number} counts {@code names} from 1; 0 is for no clause. */
  void addClause(String keyword, long number, List<String> names) {
    if (number != 0) {
      String name = names.get(Fields.index(number - 1, names.size(), keyword));
      trailing.add(keyword + " " + Names.quote(name));
    }
  }

  void addComdat(long number, List<String> names, String owner) {
    if (number != 0) {
      String name = names.get(Fields.index(number - 1, names.size(), "comdat"));
      trailing.add(name.equals(owner) ? "comdat" : "comdat($" + Names.spell(name) + ")");
    }
  }

  /** The global must have its linkage already. */
  void applyTo(GlobalValue global) {
    // Text leaves dso_local out where the linkage or the visibility implies it.
    boolean implied =
        global.linkage().isLocal() || (visibility != 0 && global.linkage() != Linkage.EXTERN_WEAK);
    List<String> leading = new ArrayList<>();
    leading.add(dsoLocal && !implied ? "dso_local" : "");
    leading.add(word(VISIBILITIES, visibility));
    leading.add(word(STORAGE_CLASSES, storageClass));
    leading.add(word(THREAD_LOCAL_MODES, threadLocal));
    leading.removeAll(List.of(""));
    global.setDecorations(
        Decorations.of(leading, word(UNNAMED_ADDRESSES, unnamedAddress), trailing));
  }

  private static String word(String[] words, long number) {
    return words[Fields.index(number, words.length, "property of a global numbered")];
  }
}

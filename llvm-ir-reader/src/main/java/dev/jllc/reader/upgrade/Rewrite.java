package dev.jllc.reader.upgrade;

import dev.jllc.ir.Builder;
import dev.jllc.ir.Call;
import dev.jllc.ir.IrModule;
import dev.jllc.ir.Value;
import org.jspecify.annotations.Nullable;

/** What takes the place of each call of one retired intrinsic. */
interface Rewrite {
  /**
   * Declares whatever {@link #apply} calls. This happens before any body is read, so that reading a
   * shared library's body leaves its list of functions alone.
   */
  default void declareIn(IrModule module, int position) {}

  /** Emits before the call, and gives the value that stands for its result if it has one. */
  @Nullable Value apply(Call call, Builder builder);
}

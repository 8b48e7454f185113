package dev.jllc.ir.verify;

import static dev.jllc.ir.verify.Violation.require;

import dev.jllc.ir.DebugRecord;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.MetadataNode;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks the little that passes take for granted of an instruction's debug information. */
final class DebugRules {
  /** For each location and scope, the number of the walk that first reached it. */
  private final Map<MetadataNode, Integer> reachedBy = new HashMap<>();

  private int walks;
  private @Nullable MetadataNode lastLocation;
  private @Nullable MetadataNode lastScope;

  void check(Instruction instruction) {
    MetadataNode location = instruction.debugLocation();
    if (instruction instanceof DebugRecord debugRecord) {
      require(
          debugRecord.argumentCount() == DebugRecord.argumentCountOf(debugRecord.kind()),
          "the debug record has the wrong number of arguments");
    }
    if (location != null && location != lastLocation) {
      lastLocation = location;
      checkInlinedCalls(location);
    }
  }

  private void checkInlinedCalls(MetadataNode location) {
    Integer walk = ++walks;
    checkLocation(location);
    for (MetadataNode call = location.node("inlinedAt");
        call != null && isNew(call, walk);
        call = call.node("inlinedAt")) {
      checkLocation(call);
    }
  }

  private void checkLocation(MetadataNode location) {
    require(location.kind().equals("DILocation"), "a debug location must be a !DILocation");
    MetadataNode scope = location.node("scope");
    require(scope != null, "a !DILocation needs a scope");
    if (scope == lastScope) {
      return;
    }
    lastScope = scope;
    Integer walk = ++walks;
    while (scope != null && isNew(scope, walk)) {
      require(!scope.kind().equals("DILocation"), "a !DILocation cannot be a scope");
      scope = scope.node("scope");
    }
  }

  private boolean isNew(MetadataNode node, Integer walk) {
    Integer earlier = reachedBy.putIfAbsent(node, walk);
    require(
        !walk.equals(earlier), "the scopes or inlined calls of the debug location form a cycle");
    return earlier == null;
  }
}

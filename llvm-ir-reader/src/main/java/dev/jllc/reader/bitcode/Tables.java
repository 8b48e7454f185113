package dev.jllc.reader.bitcode;

import dev.jllc.ir.IrModule;
import dev.jllc.reader.upgrade.ForeignFlow;
import java.util.List;

/** The numbered things of one module, which its records refer to. */
final class Tables {
  final IrModule module;
  final TypeTable types;
  final AttributeTable attributes;
  final ValueTable values;
  final MetadataTable metadata = new MetadataTable();
  final ForeignFlow flow;
  List<String> bundleTags = List.of();

  /** Files without a list of their own know just these two. */
  List<String> syncScopes = List.of("singlethread", "");

  Tables(IrModule module) {
    this.module = module;
    types = new TypeTable(module.types());
    attributes = new AttributeTable(types);
    values = new ValueTable(types);
    flow = new ForeignFlow(module);
  }
}

package dev.jllc.reader.bitcode;

import static dev.jllc.reader.bitcode.stream.Unreadable.require;

import dev.jllc.ir.Constant;
import dev.jllc.ir.GlobalValue;
import dev.jllc.ir.Metadata;
import dev.jllc.ir.MetadataNode;
import dev.jllc.ir.Type;
import dev.jllc.reader.bitcode.stream.Bits;
import dev.jllc.reader.bitcode.stream.Cursor;
import dev.jllc.reader.bitcode.stream.Fields;
import dev.jllc.reader.bitcode.stream.Section;
import dev.jllc.reader.bitcode.stream.Unreadable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one section of metadata. */
final class MetadataReader {
  private static final int STRING = 1;
  private static final int VALUE = 2;
  private static final int TUPLE = 3;
  private static final int NAME = 4;
  private static final int DISTINCT_TUPLE = 5;
  private static final int KIND = 6;
  private static final int NAMED_NODES = 10;
  private static final int STRINGS = 35;
  private static final int GLOBAL_ATTACHMENTS = 36;
  private static final int INDEX_OFFSET = 38;
  private static final int INDEX = 39;
  private static final int ARGUMENT_LIST = 46;

  private static final String[] NO_NAMES = {};

  private final Tables tables;
  private final MetadataTable metadata;
  private final OldDebugInfo oldDebugInfo = new OldDebugInfo();
  private String name = "";

  MetadataReader(Tables tables) {
    this.tables = tables;
    metadata = tables.metadata;
  }

  void read(Section section) {
    for (Cursor cursor = section.open(); cursor.nextRecord(); ) {
      readRecord(cursor.fields());
    }
    metadata.requireAllDefined();
    oldDebugInfo.upgrade();
  }

  private void readRecord(Fields fields) {
    switch (fields.code()) {
      case STRING -> metadata.add(new Metadata.Text(fields.restAsText()));
      case STRINGS -> readStrings(fields);
      case VALUE -> {
        Type type = tables.types.get(fields.next());
        metadata.add(new Metadata.OfValue(tables.values.get(fields.next(), type)));
      }
      case TUPLE, DISTINCT_TUPLE, ARGUMENT_LIST -> readList(fields);
      case NAME -> name = fields.restAsText();
      case NAMED_NODES -> readNamedNodes(fields);
      case KIND -> metadata.readKind(fields);
      case GLOBAL_ATTACHMENTS -> {
        if (!(tables.values.get(fields.next()) instanceof GlobalValue global)) {
          throw Unreadable.damaged("metadata is attached to a constant");
        }
        global.setAttachments(metadata.attach(global.attachments(), fields));
      }
      case INDEX_OFFSET, INDEX -> {}
      default -> new DebugInfoReader(metadata, oldDebugInfo, fields).read();
    }
  }

  /** The data has all the lengths, and then all the bytes. */
  private void readStrings(Fields fields) {
    long count = fields.next();
    Bits bytes = fields.blob();
    Bits lengths = bytes.take(fields.next());
    for (long i = 0; i < count; i++) {
      metadata.add(new Metadata.Text(bytes.text(lengths.variable(6))));
    }
  }

  private void readList(Fields fields) {
    boolean ofArguments = fields.code() == ARGUMENT_LIST;
    MetadataNode node = metadata.addNode();
    @Nullable Metadata[] operands = new Metadata[fields.size()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] =
          ofArguments ? metadata.defined(fields.next()) : metadata.optional(fields.next());
      require(
          ofArguments
              || !(operands[i] instanceof Metadata.OfValue wrapper)
              || wrapper.value() instanceof Constant,
          "a tuple holds a local value");
    }
    node.define(
        ofArguments ? "DIArgList" : "", NO_NAMES, operands, fields.code() == DISTINCT_TUPLE);
  }

  private void readNamedNodes(Fields fields) {
    require(!name.isEmpty(), "named metadata has no name");
    List<MetadataNode> nodes = new ArrayList<>();
    while (fields.hasNext()) {
      nodes.add(MetadataTable.asNode(metadata.get(fields.next())));
    }
    tables.module.namedMetadata().put(name, nodes);
    name = "";
  }
}

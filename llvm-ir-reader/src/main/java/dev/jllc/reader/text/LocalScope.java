package dev.jllc.reader.text;

import dev.jllc.ir.Block;
import dev.jllc.ir.Instruction;
import dev.jllc.ir.Names;
import dev.jllc.ir.Opcode;
import dev.jllc.ir.Type;
import dev.jllc.ir.Value;
import dev.jllc.ir.diag.InputError;
import dev.jllc.ir.diag.SourceMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values and blocks of the function that is being read, by name or number. */
final class LocalScope {
  /** A value or a block that was used before its definition. */
  private record Forward(Value stand, int start) {}

  private final Lexer lexer;
  private final List<Symbol> named = new ArrayList<>();
  private final List<Forward> forwards = new ArrayList<>();
  private NumberedTable<Value> numbered = new NumberedTable<>();
  private long nextNumber;

  LocalScope(Lexer lexer) {
    this.lexer = lexer;
  }

  void begin() {
    for (Symbol symbol : named) {
      symbol.local = null;
    }
    named.clear();
    forwards.clear();
    numbered = new NumberedTable<>();
    nextNumber = 0;
  }

  void end() {
    for (Forward forward : forwards) {
      if (!isResolved(forward.stand())) {
        lexer.seek(forward.start());
        String kind = forward.stand() instanceof Block ? "label " : "value ";
        throw lexer.error("use of undefined " + kind + lexer.quotation());
      }
    }
  }

  /** Takes a {@code %name} or {@code %number}. */
  Value use(Type type) {
    Value value = lexer.token == Token.LOCAL ? lexer.symbol.local : numbered.get(lexer.number);
    if (value == null) {
      value = forward(type);
    } else if (value.type() != type) {
      throw lexer.error(
          lexer.quotation() + " has type " + value.type() + ", but " + type + " is expected");
    }
    lexer.next();
    return value;
  }

  private Value forward(Type type) {
    // A detached instruction collects the uses, and is marked resolved by a position.
    Value stand = type == Type.LABEL ? new Block() : new Instruction(Opcode.FREEZE, type);
    forwards.add(new Forward(stand, lexer.start));
    bind(lexer.token == Token.LOCAL ? lexer.symbol : null, lexer.number, stand);
    return stand;
  }

  private static boolean isResolved(Value stand) {
    return stand instanceof Block block
        ? block.isAttached()
        : ((Instruction) stand).position() != SourceMap.NOWHERE;
  }

  /** Defines a value by its name, or else by its number, or where that is negative by the next. */
  void define(Value value, @Nullable Symbol name, long number, int offset) {
    long slot = name == null ? claim(number, offset) : -1;
    Value earlier = name == null ? numbered.get(slot) : name.local;
    if (earlier != null) {
      if (!(earlier instanceof Instruction stand)
          || stand.isAttached()
          || stand.type() != value.type()) {
        throw clash(earlier, value.type(), name, slot, offset);
      }
      stand.replaceAllUsesWith(value);
      stand.setPosition(offset);
    }
    bind(name, slot, value);
  }

  /** Like {@link #define}, for a block, which the caller must then attach. */
  Block defineBlock(@Nullable Symbol name, long number, int offset) {
    long slot = name == null ? claim(number, offset) : -1;
    Value earlier = name == null ? numbered.get(slot) : name.local;
    if (earlier instanceof Block block && !block.isAttached()) {
      return block;
    }
    if (earlier != null) {
      throw clash(earlier, Type.LABEL, name, slot, offset);
    }
    Block block = new Block();
    bind(name, slot, block);
    return block;
  }

  private long claim(long number, int offset) {
    if (number >= 0 && number < nextNumber) {
      throw lexer.errorAt(
          offset,
          "'%"
              + number
              + "' is defined twice or out of order; the next free number is "
              + nextNumber);
    }
    long slot = Math.max(number, nextNumber);
    nextNumber = slot + 1;
    return slot;
  }

  private void bind(@Nullable Symbol name, long number, Value value) {
    if (name == null) {
      numbered.put(number, value);
    } else {
      name.local = value;
      named.add(name);
      value.setName(name.text);
    }
  }

  private InputError clash(Value earlier, Type type, @Nullable Symbol name, long slot, int offset) {
    String spelt = "'%" + (name == null ? Long.toString(slot) : Names.spell(name.text)) + "'";
    return lexer.errorAt(
        offset,
        earlier.id() >= 0
            ? spelt + " is defined twice"
            : spelt + " has type " + type + ", but was used before as " + earlier.type());
  }
}

package dev.jllc.reader.text;

import dev.jllc.ir.Octet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a few recent stretches of the text stood for. Front ends repeat long types, vectors and
 * inline asm, which are then compared as bytes and not parsed again. A stretch must end in a
 * closing bracket or quote, so that what follows cannot change its meaning.
 */
final class Repeats<T> {
  private static final int REMEMBERED = 16;

  /** With its first and last bytes at hand. */
  private record Stretch<T>(T meaning, int start, int length, long head, long tail) {}

  private final Lexer lexer;

  /** The latest last. */
  private final List<Stretch<T>> recent = new ArrayList<>();

  Repeats(Lexer lexer) {
    this.lexer = lexer;
  }

  /** Takes the tokens here, if they repeat a stretch. */
  @Nullable T take() {
    byte[] text = lexer.text;
    int start = lexer.start;
    long head = Octet.read(text, start);
    for (int i = recent.size() - 1; i >= 0; i--) {
      Stretch<T> known = recent.get(i);
      if (known.head() == head
          && known.tail() == Octet.read(text, start + known.length() - Octet.SIZE)
          && Characters.repeats(text, known.start(), text, start, known.length())) {
        lexer.seek(start + known.length());
        return known.meaning();
      }
    }
    return null;
  }

  /** Remembers the tokens that were taken from {@code start} on. */
  T remember(T meaning, int start) {
    int end = lexer.previousEnd;
    if (end - start >= Octet.SIZE) {
      if (recent.size() == REMEMBERED) {
        recent.remove(0);
      }
      recent.add(
          new Stretch<>(
              meaning,
              start,
              end - start,
              Octet.read(lexer.text, start),
              Octet.read(lexer.text, end - Octet.SIZE)));
    }
    return meaning;
  }
}

package dev.jllc.dsl.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** PTX text, parts of which may depend on the instruction that is being selected. */
public record Text(List<Piece> pieces) {
  /** A part of a text. */
  public sealed interface Piece {}

  public record Plain(String text) implements Piece {}

  public record Computed(Code number) implements Piece {}

  public record Choice(Code condition, Text then, Text otherwise) implements Piece {}

  public static Text of(Piece piece) {
    return new Text(List.of(piece));
  }

  public static Text concat(List<Text> texts) {
    List<Piece> pieces = new ArrayList<>();
    for (Text text : texts) {
      for (Piece piece : text.pieces) {
        int last = pieces.size() - 1;
        if (last >= 0 && pieces.get(last) instanceof Plain left && piece instanceof Plain right) {
          pieces.set(last, new Plain(left.text + right.text));
        } else {
          pieces.add(piece);
        }
      }
    }
    return new Text(pieces);
  }

  /** The characters, where nothing depends on the instruction. */
  public @Nullable String plain() {
    if (pieces.isEmpty()) {
      return "";
    }
    return pieces.size() == 1 && pieces.get(0) instanceof Plain only ? only.text : null;
  }

  /** The condition of the first choice, if there is one. */
  public @Nullable Code firstCondition() {
    for (Piece piece : pieces) {
      if (piece instanceof Choice choice) {
        return choice.condition;
      }
    }
    return null;
  }

  /** The text without the choices that {@code fact} decides. */
  public Text given(Code fact) {
    List<Text> parts = new ArrayList<>();
    for (Piece piece : pieces) {
      if (piece instanceof Choice choice) {
        Text then = choice.then.given(fact);
        Text otherwise = choice.otherwise.given(fact);
        if (choice.condition.equals(fact)) {
          parts.add(then);
        } else if (choice.condition.equals(fact.negated())) {
          parts.add(otherwise);
        } else {
          parts.add(of(new Choice(choice.condition, then, otherwise)));
        }
      } else {
        parts.add(of(piece));
      }
    }
    return concat(parts);
  }
}

package dev.looplanes.scene.stage.layout;

import dev.looplanes.narration.Sentence;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.TextStyle;

/**
 * The stage's text styles. It is laid out with names of {@link #SIZE} pixels, and then scaled.
 *
 * @param small the size of a status, a hint or a remark
 */
public record StageType(double small) {
  public static final double SIZE = 16;

  public static final StageType DESK = new StageType(14);

  /** For the back row, to which a smaller text is no text. */
  public static final StageType ROOM = new StageType(SIZE);

  public static final TextStyle LABEL = new TextStyle(Face.MONO, SIZE);
  public static final TextStyle TITLE = new TextStyle(Face.BOLD, SIZE);

  public TextStyle status() {
    return new TextStyle(Face.SEMI_BOLD, small);
  }

  public TextStyle hint() {
    return new TextStyle(Face.REGULAR, small);
  }

  public static TextStyle of(Sentence.Fragment part) {
    return new TextStyle(part.code() ? Face.MONO_BOLD : Face.REGULAR, SIZE);
  }
}

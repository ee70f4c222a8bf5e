package dev.looplanes.ui.lessons;

import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Styles;
import javafx.scene.Node;

/** How far a learner has come with a lesson, from the least to the most. */
public enum Attainment {
  UNREAD,
  READ,
  SOLVED,
  FIRST_TRY;

  boolean isSolved() {
    return compareTo(SOLVED) >= 0;
  }

  /** Each has a shape of its own, so that none is told by its colour alone. */
  Node icon() {
    Icon shape =
        switch (this) {
          case UNREAD -> Icon.RING;
          case READ -> Icon.HALF_DISC;
          case SOLVED -> Icon.TICK;
          case FIRST_TRY -> Icon.STAR;
        };
    return Styles.styled(shape.node(), Styles.nameOf(this));
  }
}

package dev.looplanes.ui.lanes;

import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** Lays out as many chips as stay legible, without their notes if need be, then "+ N more". */
final class ShelfView extends Region {
  private static final int MOST_CHIPS = 9;

  private final Words words;
  private final boolean firstAtRight;
  private final Label more = Styles.label("", "more");
  private final Label remark = Styles.label("", "remark");
  private List<ChipView> chips = List.of();
  private int total;

  ShelfView(Words words, boolean firstAtRight) {
    this.words = words;
    this.firstAtRight = firstAtRight;
    Styles.styled(this, "shelf").getChildren().addAll(more, remark);
  }

  void show(Shelf shelf) {
    Map<String, ChipView> spare = new HashMap<>();
    chips.forEach(view -> spare.put(view.chip().key(), view));
    List<ChipView> views = new ArrayList<>();
    for (Chip chip : shelf.chips().subList(0, Math.min(MOST_CHIPS, shelf.chips().size()))) {
      ChipView view = spare.remove(chip.key());
      if (view == null) {
        view = new ChipView(chip);
        getChildren().add(view);
      } else {
        view.show(chip);
      }
      views.add(view);
    }
    getChildren().removeAll(spare.values());
    if (!views.equals(chips) || total != shelf.total()) {
      requestLayout();
    }
    chips = views;
    total = shelf.total();
    remark.setText(shelf.remark());
  }

  Stream<ChipView> visibleChips() {
    return chips.stream().filter(Node::isVisible);
  }

  @Override
  protected double computeMinWidth(double height) {
    return 0;
  }

  @Override
  protected double computePrefWidth(double height) {
    return 0;
  }

  @Override
  protected double computePrefHeight(double width) {
    return 0;
  }

  @Override
  protected void layoutChildren() {
    double gap = snapSpaceX(remark.getFont().getSize() / 2);
    double room = getWidth() - snappedLeftInset() - snappedRightInset();
    int count = chips.size();
    while (count > 1 && legibleWidth(count, gap, true) + widthOfMore(count, gap) > room) {
      count--;
    }
    boolean terse = legibleWidth(count, gap, false) + widthOfMore(count, gap) > room;
    chips.forEach(chip -> chip.setTerse(terse));
    double[] widths = share(room - widthOfMore(count, gap) - gap * (count - 1), count, terse);
    more.setVisible(count < total);
    double x = snappedLeftInset();
    if (more.isVisible() && firstAtRight) {
      x = place(more, x, more.prefWidth(-1)) + gap;
    }
    for (int i = 0; i < count; i++) {
      int index = firstAtRight ? count - 1 - i : i;
      x = place(chips.get(index), x, widths[index]) + gap;
    }
    if (more.isVisible() && !firstAtRight) {
      x = place(more, x, more.prefWidth(-1)) + gap;
    }
    for (int i = 0; i < chips.size(); i++) {
      chips.get(i).setVisible(i < count);
    }
    remark.setVisible(place(remark, x, remark.prefWidth(-1)) <= getWidth());
  }

  private double legibleWidth(int count, double gap, boolean terse) {
    return chips.stream().limit(count).mapToDouble(chip -> chip.legibleWidth(terse) + gap).sum()
        - gap;
  }

  private double widthOfMore(int count, double gap) {
    if (count >= total) {
      return 0;
    }
    more.setText(words.get("lanes.more", total - count));
    return more.prefWidth(-1) + gap;
  }

  /** Each chip gives up the same share of what it can spare. */
  private double[] share(double room, int count, boolean terse) {
    double wanted = chips.stream().limit(count).mapToDouble(chip -> chip.fullWidth(terse)).sum();
    double spare = wanted - legibleWidth(count, 0, terse);
    double squeeze = wanted <= room || spare <= 0 ? 0 : Math.min(1, (wanted - room) / spare);
    return chips.stream()
        .limit(count)
        .mapToDouble(
            chip -> (1 - squeeze) * chip.fullWidth(terse) + squeeze * chip.legibleWidth(terse))
        .map(width -> Math.min(width, room))
        .toArray();
  }

  private double place(Region child, double x, double width) {
    layoutInArea(child, x, 0, width, getHeight(), 0, null, true, false, HPos.LEFT, VPos.CENTER);
    return x + width;
  }
}

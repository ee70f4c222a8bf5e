package dev.looplanes.scene.stage.layout;

import dev.looplanes.narration.Sentence;
import dev.looplanes.scene.draw.NumberBadge;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.stage.state.Chip;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * How much room a chip takes. Short of width, its status takes a line of its own, and then its
 * label wraps.
 */
public final class ChipSizes {
  public static final double PADDING = 7;
  public static final double LINE = 19;
  public static final double ONE_LINE = LINE + 7;
  public static final double SPACE = 7;

  private static final int MOST_LINES = 3;

  /** No one word makes a zone wider than this. */
  private static final double WIDEST_WORD = 230;

  private static final double WIDEST_NOTE = 340;

  private static final Pattern BREAKS =
      Pattern.compile("(?<=[ (])(?![ )])|(?<=\\w)(?=\\.[A-Za-z])");

  /** All of a chip that decides its size. The note is its status and its "next" tag. */
  record Footprint(String label, double badge, double note) {}

  /** A chip as it is set. */
  public record Setting(List<String> lines, boolean hasNoteBelow, double width) {
    double height() {
      return ONE_LINE + LINE * (lines.size() - (hasNoteBelow ? 0 : 1));
    }
  }

  private final Sheet sheet;
  private final StageType type;

  public ChipSizes(Sheet sheet, StageType type) {
    this.sheet = sheet;
    this.type = type;
  }

  public double widthOfStatus(String status) {
    return status.isEmpty() ? 0 : sheet.type().width(status, type.status());
  }

  public double widthOfNextTag() {
    return widthOfStatus(sheet.words().text("chip.next")) + 10;
  }

  public NumberBadge badgeOf(Chip chip) {
    return new NumberBadge(chip.number(), type.small());
  }

  Footprint footprintOf(Chip chip, double status) {
    return new Footprint(
        chip.label(),
        chip.number() == 0 ? 0 : badgeOf(chip).width(sheet),
        beside(status, chip.isNext() ? widthOfNextTag() : 0));
  }

  private static double beside(double first, double second) {
    return first + second + (first > 0 && second > 0 ? SPACE : 0);
  }

  double widthOf(String label) {
    return sheet.type().width(label, StageType.LABEL);
  }

  /** With its label broken wherever it can be. */
  double narrowest(Footprint chip) {
    double word =
        BREAKS
            .splitAsStream(chip.label)
            .mapToDouble(piece -> widthOf(piece.stripTrailing()))
            .max()
            .orElse(0);
    // Lines break before they are full.
    double share = widthOf(chip.label) / (MOST_LINES - 1);
    return 2 * PADDING
        + Math.max(
            Math.min(WIDEST_WORD, Math.max(word, share)),
            Math.min(WIDEST_NOTE, beside(chip.badge, chip.note)));
  }

  /** With its label on one line, and its note below. */
  double unbroken(Footprint chip) {
    return 2 * PADDING + Math.max(widthOf(chip.label), beside(chip.badge, chip.note));
  }

  double onOneLine(Footprint chip) {
    return 2 * PADDING + beside(beside(chip.badge, widthOf(chip.label)), chip.note);
  }

  Setting set(Footprint chip, double room) {
    double slack = room + 0.01;
    if (onOneLine(chip) <= slack) {
      return new Setting(List.of(chip.label), false, onOneLine(chip));
    }
    List<String> lines = wrapped(chip.label, slack - 2 * PADDING);
    boolean fitsBeside =
        chip.badge == 0
            && 2 * PADDING + beside(widthOf(lines.get(lines.size() - 1)), chip.note) <= slack;
    return new Setting(
        lines, !fitsBeside && chip.badge + chip.note > 0, Math.min(room, unbroken(chip)));
  }

  private List<String> wrapped(String label, double room) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String piece : BREAKS.split(label, -1)) {
      if (!line.isEmpty()
          && lines.size() < MOST_LINES - 1
          && widthOf((line + piece).stripTrailing()) > room) {
        lines.add(line);
        line = "";
      }
      line += piece;
    }
    lines.add(line);
    return lines.stream()
        .map(one -> sheet.type().fit(one.stripTrailing(), StageType.LABEL, room))
        .toList();
  }

  double widthOfOutlook(Sentence next) {
    return widthOfNextTag()
        + SPACE
        + next.fragments().stream()
            .mapToDouble(part -> sheet.type().width(part.text(), StageType.of(part)))
            .sum();
  }
}

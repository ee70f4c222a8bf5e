package dev.looplanes.scene.draw;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Makes any text into one drawable line, and fits it to a width. */
public final class Typesetter {
  /** More than fits on any line. */
  private static final int LONGEST = 600;

  private static final int MOST_ROWS = 4;
  private static final String ELLIPSIS = "…";

  /** From the middle of a line of text to its baseline, in font sizes. */
  private static final double BASELINE = 0.36;

  private final TextMeasure measure;
  private final Map<TextStyle, Map<String, Double>> widths = new HashMap<>();

  public Typesetter(TextMeasure measure) {
    this.measure = measure;
  }

  /** Composes accents, and spells out the characters that have no picture or that XML forbids. */
  public static String printable(String text) {
    StringBuilder shown = new StringBuilder();
    Normalizer.normalize(text.substring(0, Math.min(text.length(), LONGEST)), Normalizer.Form.NFC)
        .codePoints()
        .forEach(
            c -> {
              if (c == '\t') {
                shown.append("  ");
              } else if (isUnprintable(c)) {
                shown.append("\\u").append(HexFormat.of().toHexDigits((char) c));
              } else if (c != 0xfe0f) {
                shown.appendCodePoint(c);
              }
            });
    return shown.toString();
  }

  private static boolean isUnprintable(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      default -> c == 0xfffe || c == 0xffff;
    };
  }

  public double width(String text, TextStyle style) {
    return widths
        .computeIfAbsent(style, unused -> new HashMap<>())
        .computeIfAbsent(text, unused -> measure.width(printable(text), style));
  }

  /** How many of the text's first characters fit. */
  public int fitting(String text, TextStyle style, double room) {
    if (text.length() <= LONGEST && width(text, style) <= room) {
      return text.length();
    }
    int fits = 0;
    int tooMany = Math.min(text.length(), LONGEST);
    while (tooMany - fits > 1) {
      int middle = (fits + tooMany) / 2;
      if (width(text.substring(0, middle), style) <= room) {
        fits = middle;
      } else {
        tooMany = middle;
      }
    }
    return fits > 0 && Character.isLowSurrogate(text.charAt(fits)) ? fits - 1 : fits;
  }

  /** The text, cut short with an ellipsis if need be; empty if none of it fits. */
  public String fit(String text, TextStyle style, double room) {
    if (fitting(text, style, room + 0.01) == text.length()) {
      return text;
    }
    int kept = fitting(text, style, room - width(ELLIPSIS, style));
    return kept == 0 ? "" : text.substring(0, kept) + ELLIPSIS;
  }

  /** Breaks a line into a few rows, at spaces where it can. The last is cut short if need be. */
  public List<String> wrap(String line, TextStyle style, double room) {
    List<String> rows = new ArrayList<>();
    String rest = line;
    while (rows.size() < MOST_ROWS - 1) {
      int fits = fitting(rest, style, room);
      if (fits == rest.length()) {
        break;
      }
      int afterSpace = rest.lastIndexOf(' ', fits - 1) + 1;
      int end = afterSpace > fits / 2 ? afterSpace : fits;
      rows.add(rest.substring(0, end));
      rest = rest.substring(end);
    }
    rows.add(fit(rest, style, room));
    return rows;
  }

  /** A line that starts at x and is centred on the given height. */
  public Shape.Text set(
      String text, TextStyle style, Colour colour, double x, double middle, int step) {
    return new Shape.Text(
        x,
        middle + BASELINE * style.size(),
        width(text, style),
        printable(text),
        style,
        colour,
        step);
  }
}

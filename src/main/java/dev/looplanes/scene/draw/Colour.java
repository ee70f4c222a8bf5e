package dev.looplanes.scene.draw;

import java.util.HexFormat;

/** An opaque sRGB colour. */
public record Colour(int rgb) {
  /** As in CSS: {@code #0072b2}. */
  public String hex() {
    return "#" + HexFormat.of().toHexDigits(rgb).substring(2);
  }

  /** The colour that lies this share of the way to the other. */
  public Colour towards(Colour other, double share) {
    int mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      int from = (rgb >> shift) & 0xff;
      int to = (other.rgb >> shift) & 0xff;
      mixed |= (int) Math.round(from + (to - from) * share) << shift;
    }
    return new Colour(mixed);
  }
}

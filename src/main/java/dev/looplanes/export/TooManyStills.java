package dev.looplanes.export;

/** A series that is longer than {@link Picture#MOST_STILLS}. */
public final class TooManyStills extends RuntimeException {
  private static final long serialVersionUID = 1;

  TooManyStills(int count, int first, int last) {
    super(
        "that is "
            + count
            + " stills, and a series has at most "
            + Picture.MOST_STILLS
            + "; export it in parts, such as --at "
            + first
            + "-"
            + last
            + ".");
  }
}

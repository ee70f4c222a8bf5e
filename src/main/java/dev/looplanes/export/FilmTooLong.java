package dev.looplanes.export;

/** A film of more than {@link Film#MOST_STEPS}. */
public final class FilmTooLong extends RuntimeException {
  private static final long serialVersionUID = 1;

  FilmTooLong(int count, int first, int last) {
    super(
        "that is "
            + count
            + " steps, and a film has at most "
            + Film.MOST_STEPS
            + "; choose some with --steps, such as --steps "
            + first
            + "-"
            + last
            + ".");
  }
}

package dev.looplanes.export;

import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Typesetter;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/**
 * The stage of a run in motion, as an animated GIF that loops. Its pictures are those it rests on.
 */
public final class Film implements Exported {
  /** Of both sides of a comparison together. So many play for about a quarter of an hour. */
  public static final int MOST_STEPS = 300;

  private static final int WIDTH = 1280;

  /** A GIF counts in hundredths of a second. */
  private static final int TICK_MILLIS = 10;

  private static final int TICKS_A_FRAME = 4;

  /** The share of the work that goes into choosing the colours. */
  private static final double SURVEY = 0.1;

  private final List<Shot> shots;
  private final Java2dFonts fonts;
  private final double scale;

  private Film(List<Shot> shots, Java2dFonts fonts, double scale) {
    this.shots = shots;
    this.fonts = fonts;
    this.scale = scale;
  }

  /**
   * Decides on the shots. Each is drawn when it is asked for.
   *
   * @throws FilmTooLong for more than {@link #MOST_STEPS}
   */
  public static Film of(Picture picture, String title, Narrator narrator, ExportOptions options) {
    Java2dFonts fonts = new Java2dFonts();
    Sheet sheet = new Sheet(narrator, options.palette(), new Typesetter(fonts));
    Excerpt steps = Excerpt.stills(options.excerpt().first(), options.excerpt().last());
    Subject subject = picture.subject(title, narrator, options.withExcerpt(steps));
    return new Film(Storyboard.of(subject, sheet), fonts, options.scale());
  }

  @Override
  public int count() {
    return shots.size();
  }

  public Pages.Size size() {
    return sizeAt(WIDTH * scale);
  }

  /** How long it plays before it starts again. */
  public Duration length() {
    long ticks =
        shots.stream()
            .mapToLong(shot -> (long) framesOf(shot) * TICKS_A_FRAME + ticksOf(shot.rest()))
            .sum();
    return Duration.ofMillis(ticks * TICK_MILLIS);
  }

  private static Pages.Size sizeAt(double width) {
    int sixteenth = Math.max(1, (int) Math.round(width / 16));
    return new Pages.Size(16 * sixteenth, 9 * sixteenth);
  }

  private static int ticksOf(Duration time) {
    return (int) (time.toMillis() / TICK_MILLIS);
  }

  /** Those before the one that it rests on. */
  private static int framesOf(Shot shot) {
    return ticksOf(shot.move()) / TICKS_A_FRAME;
  }

  @Override
  public BufferedImage paint(int picture, double width) {
    return PngPainter.paint(resting(picture), sizeAt(width), fonts);
  }

  synchronized PageLayout resting(int picture) {
    return shots.get(picture).draw().get().apply(1);
  }

  private synchronized List<PageLayout> frames(Shot shot) {
    DoubleFunction<PageLayout> drawn = shot.draw().get();
    int count = framesOf(shot) + 1;
    return IntStream.rangeClosed(1, count)
        .mapToObj(frame -> drawn.apply((double) frame / count))
        .toList();
  }

  @Override
  public List<Path> filesFor(Path file) {
    return List.of(file);
  }

  @Override
  public void write(int file, OutputStream out, DoubleConsumer progress) throws IOException {
    ColourTable.Survey survey = new ColourTable.Survey();
    for (int i = 0; i < count(); i++) {
      stopIfInterrupted();
      survey.add(resting(i).shapes());
      progress.accept(SURVEY * (i + 1) / count());
    }
    FilmCanvas canvas = new FilmCanvas(size(), survey.choose(), fonts);
    try (GifWriter gif = new GifWriter(out)) {
      for (int i = 0; i < count(); i++) {
        List<PageLayout> frames = frames(shots.get(i));
        for (int frame = 0; frame < frames.size(); frame++) {
          stopIfInterrupted();
          gif.add(
              canvas.show(frames.get(frame)),
              frame < frames.size() - 1 ? TICKS_A_FRAME : ticksOf(shots.get(i).rest()));
        }
        progress.accept(SURVEY + (1 - SURVEY) * (i + 1) / count());
      }
      gif.finish();
    }
  }

  private static void stopIfInterrupted() throws InterruptedIOException {
    if (Thread.currentThread().isInterrupted()) {
      throw new InterruptedIOException("the film was cancelled");
    }
  }
}

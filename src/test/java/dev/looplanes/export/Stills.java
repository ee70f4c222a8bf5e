package dev.looplanes.export;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.Locale;

/** Exported stills, for tests in other packages. */
public final class Stills {
  private Stills() {}

  /** Of the full-length picture of a step, counted from 1, without its program. */
  public static List<Shape.Text> textsOf(Trace trace, int step, StageDetail detail) {
    ExportOptions options =
        new ExportOptions(
            ExportOptions.Format.FULL_LENGTH,
            1,
            Palette.LIGHT,
            false,
            Excerpt.still(step),
            Axis.ORDER,
            detail,
            ExportOptions.FileType.SVG,
            ExportOptions.Framing.PLAIN);
    Pages pages =
        Picture.ofRun(new Comparison.Side(trace, null), null)
            .layOut("Title", new Narrator(Locale.ENGLISH), options);
    return Legibility.texts(pages.layouts().get(0).shapes());
  }
}

package dev.looplanes.export;

import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.stage.StageFrame;
import dev.looplanes.scene.stage.StageScene;
import dev.looplanes.scene.stage.layout.StageRoom;
import dev.looplanes.scene.stage.layout.StageType;
import dev.looplanes.trace.Trace;
import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The stage and the sentence of one run, at any step, as the window draws them. */
final class Still {
  private static final double HEIGHT_ON_A_PAGE = 640;
  private static final double TEXT_ON_A_PAGE = 16;

  /** A series asks for one step after another, each with a subject of its own. */
  private static volatile SoftReference<@Nullable Still> latest = new SoftReference<>(null);

  private final Sheet sheet;
  private final Trace trace;
  private final boolean isQuestion;
  private final StageScene scene;
  private final Map<StageRoom, StageScene.Sized> sized = new HashMap<>();
  private final Map<Double, StepCaption> captions = new HashMap<>();
  private @Nullable StillLayout slide;

  Still(Sheet sheet, Subject subject) {
    this.sheet = sheet;
    this.trace = subject.first().trace();
    this.isQuestion = subject.isQuestion();
    this.scene = new StageScene(trace, subject.options().detail(), StageType.DESK, sheet);
  }

  /** The same for all the steps of a run in one export, which has a sheet to itself. */
  @SuppressWarnings("ReferenceEquality") // Comparing two traces would read all of both.
  static Still of(Sheet sheet, Subject subject) {
    Still still = latest.get();
    if (still == null
        || still.sheet != sheet
        || still.trace != subject.first().trace()
        || still.isQuestion != subject.isQuestion()) {
      still = new Still(sheet, subject);
      latest = new SoftReference<>(still);
    }
    return still;
  }

  /** The stage for a full-length picture, which has all the height that it needs. */
  static Part onAPage(Sheet sheet, Subject subject) {
    Still still = of(sheet, subject);
    return place -> {
      double height =
          Math.max(
              HEIGHT_ON_A_PAGE, still.scene.leastHeight(place.width(), TEXT_ON_A_PAGE).orElse(0));
      StageRoom room = StageRoom.amongText(place.width(), height, TEXT_ON_A_PAGE);
      still.stageAt(subject.first().end(), room).shapesAt(place.corner()).forEach(sheet::add);
      return place.top() + height;
    };
  }

  /** What goes under that stage. It has one height at every step. */
  static Part captionOnAPage(Sheet sheet, Subject subject) {
    Still still = of(sheet, subject);
    return place ->
        still.caption(subject.first(), place.width()).at(subject.first().end()).draw(place);
  }

  boolean isQuestion() {
    return isQuestion;
  }

  /** The step counts from 1. */
  StageFrame stageAt(int step, StageRoom room) {
    return sized.computeIfAbsent(room, scene::within).frameAt(step - 1, !isQuestion);
  }

  StepCaption caption(ShownRun run, double width) {
    return captions.computeIfAbsent(
        width, unused -> new StepCaption(sheet, run, isQuestion, width));
  }

  StillLayout onASlide(Subject subject) {
    if (slide == null) {
      slide = new StillLayout(sheet, subject, this);
    }
    return slide;
  }
}

package dev.looplanes.scene.stage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.export.Java2dFonts;
import dev.looplanes.export.Legibility;
import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.LessonRun;
import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Typesetter;
import dev.looplanes.scene.stage.layout.StageRoom;
import dev.looplanes.scene.stage.layout.StageType;
import dev.looplanes.scene.stage.state.Chip;
import dev.looplanes.scene.stage.state.Move;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.stage.state.StageReader;
import dev.looplanes.scene.stage.state.StageState;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every step of every bundled lesson, and of its "Try this", in the rooms that a 1280×720 screen
 * gives.
 */
class LessonStagesTest {
  private static final Typesetter TYPESETTER = new Typesetter(new Java2dFonts());

  private record Screen(StageRoom room, StageType type, StageDetail detail, Locale language) {}

  private static final Screen TIGHTEST =
      new Screen(
          StageRooms.PROJECTOR, StageType.ROOM, StageDetail.FULL, Locale.forLanguageTag("vi"));

  /** {@code StageFlowTest} holds the window to giving at least these rooms. */
  private static final List<Screen> SCREENS =
      List.of(
          new Screen(StageRooms.DESK, StageType.DESK, StageDetail.FULL, Locale.ENGLISH),
          TIGHTEST,
          new Screen(StageRooms.PROJECTOR, StageType.ROOM, StageDetail.SIMPLE, Locale.ENGLISH));

  static List<LessonRun> runs() {
    return LessonRun.all();
  }

  @ParameterizedTest
  @MethodSource("runs")
  void nothingIsHiddenOrMangledAndEveryMoveHasItsArrow(LessonRun run) {
    Trace trace = run.trace();
    for (Screen screen : screensFor(run)) {
      Narrator narrator = new Narrator(screen.language);
      StageReader reader = new StageReader(trace, screen.detail, narrator);
      StageScene.Sized stage =
          new StageScene(
                  trace, screen.detail, screen.type, new Sheet(narrator, Palette.LIGHT, TYPESETTER))
              .within(screen.room);
      for (int step = 0; step < trace.steps().size(); step++) {
        assertThat(faults(stage.frameAt(step, true), reader.at(step, true), screen.room))
            .as("step %d, %s", step + 1, screen)
            .isEmpty();
      }
    }
  }

  /** A "Try this" is its lesson with a line or two changed, so most get the tightest room alone. */
  private static List<Screen> screensFor(LessonRun run) {
    return Boolean.getBoolean("everyLesson")
            || run.stage().equals("lesson")
            || Course.bundled().lessons().indexOf(run.lesson()) % 4 == 0
        ? SCREENS
        : List.of(TIGHTEST);
  }

  private static List<String> faults(StageFrame frame, StageState state, StageRoom room) {
    List<String> faults = new ArrayList<>();
    List<Shape> seen = new ArrayList<>();
    int chips = 0;
    for (Element element : frame.elements()) {
      // The stops cover the track.
      if (!element.id().equals("track")) {
        seen.addAll(new StageFrame(0, List.of(element), Map.of()).shapesAt(new Point(0, 0)));
      }
      if (element.id().equals("next")
          && !Legibility.texts(element.shapes()).stream()
              .map(Shape.Text::text)
              .collect(Collectors.joining())
              .replace(" ", "")
              .endsWith(state.next().text().replace(" ", ""))) {
        faults.add(state.next().text() + " is cut");
      }
      if (element.subject() instanceof Element.Overflow overflow) {
        faults.add(overflow.zone().id() + " hides " + overflow.description());
      }
      if (element.subject() instanceof Element.OfChip of) {
        chips += of.zone().equals(Zone.PROMISES) ? 0 : 1;
        String written =
            Legibility.texts(element.shapes()).stream()
                .map(Shape.Text::text)
                .collect(Collectors.joining())
                .replace(" ", "");
        if (!Stream.of(of.chip().label(), of.chip().status())
            .allMatch(part -> written.contains(part.replace(" ", "")))) {
          faults.add(of.description() + " is written " + written);
        }
      }
    }
    if (chips
        != state.chips().values().stream()
            .mapToLong(
                held ->
                    held.total()
                        - held.first().stream()
                            .filter(chip -> chip.activity() == Chip.Activity.VACATED)
                            .count())
            .sum()) {
      faults.add("a chip is hidden");
    }
    if (state.move() != null
        && !(state.move() instanceof Move.InPlace)
        && frame.elements().stream().noneMatch(element -> element.id().equals("arrow"))) {
      faults.add(state.move() + " has no arrow");
    }
    faults.addAll(Legibility.faults(seen, room.width(), room.height()));
    return faults;
  }
}

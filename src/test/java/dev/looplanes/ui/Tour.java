package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.scene.timeline.Mark;
import dev.looplanes.ui.common.Command;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.shape.Rectangle;

/** Takes the window through every mode, a page's lanes, a fork and a problem. */
final class Tour {
  private Tour() {}

  /** The check is told where it is. */
  static void of(WindowRig rig, Consumer<String> check) {
    Workspace workspace = rig.window.workspace();
    BiConsumer<String, String> at =
        (place, selector) -> {
          rig.await(() -> assertThat(rig.shown(selector)).as(place).isNotEmpty());
          check.accept(place);
        };
    // Checks read the scene, not its pixels, and painting those is most of a tour's time.
    Node root = rig.stage.getScene().getRoot();
    rig.onUi(() -> root.setClip(new Rectangle(1, 1)));
    rig.openLesson("tour");
    rig.onUi(() -> workspace.playback.goTo(33));
    at.accept("playing", "#verdict");

    rig.strike(Command.PREDICT);
    at.accept("guessing", ".guess-card");
    rig.press(KeyCode.ENTER);
    at.accept("marked", "#mark");
    rig.strike(Command.ASK_THE_CLASS);
    rig.strike(Command.TO_START);
    rig.strike(Command.ITERATION_FORWARD);
    at.accept("asking the class", ".candidate");
    rig.strike(Command.COMPARE);
    at.accept("comparing", "#output-second .printed");
    rig.strike(Command.COMPARE);

    rig.openLesson("timeout-or-immediate");
    rig.await(() -> assertThat(workspace.races.mark().getValue()).isNotEqualTo(Mark.NONE));
    rig.strike(Command.BRANCH);
    at.accept("at a fork", "#fork");

    rig.openLesson("rendering");
    rig.strike(Command.CALLBACK_FORWARD);
    rig.strike(Command.EXPLAIN_LESSON);
    at.accept("opened on its timeline", "#timeline");
    rig.onUi(() -> workspace.projectsTimeline.set(false));
    at.accept("in a page", "#lane-rendering");

    rig.openLesson("unhandled-rejection");
    rig.strike(Command.TO_END);
    at.accept("after an error", "#run-bar");
    rig.onUi(() -> root.setClip(null));
  }
}

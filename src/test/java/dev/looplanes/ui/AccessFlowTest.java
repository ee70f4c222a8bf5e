package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.timeline.Mark;
import dev.looplanes.scene.timeline.Strip;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.FxFonts;
import dev.looplanes.ui.common.Styles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import javafx.stage.PopupWindow;
import org.junit.jupiter.api.Test;

class AccessFlowTest extends WindowRig {
  private static final double TEXT_CONTRAST = 4.5;
  private static final double GRAPHIC_CONTRAST = 3;

  private void checkContrastAndNames(String place) {
    await(
        () -> {
          assertThat(SeenText.all())
              .as("faint text " + place)
              .isNotEmpty()
              .filteredOn(text -> !text.node().isDisabled() && text.contrast() < TEXT_CONTRAST)
              .isEmpty();
          assertThat(
                  SeenText.nodes()
                      .filter(node -> node.isFocusTraversable() || node instanceof ButtonBase))
              .as("nameless controls " + place)
              .filteredOn(
                  node ->
                      !(node.queryAccessibleAttribute(AccessibleAttribute.TEXT)
                                  instanceof String name
                              && !name.isBlank())
                          && node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) == null)
              .isEmpty();
        });
  }

  private void checkBothThemes(String place) {
    for (int theme = 0; theme < 2; theme++) {
      checkContrastAndNames(place);
      strike(Command.DARK_THEME);
    }
  }

  @Test
  void everyModeAndPopUpHasContrastAndNamesInBothThemes() {
    Tour.of(this, this::checkBothThemes);
    openLesson("timeout-or-immediate");
    List<Runnable> openers =
        List.of(
            () -> click("#view"),
            () -> click("#verdict"),
            () -> press(KeyCode.SHORTCUT, KeyCode.L),
            () -> press(KeyCode.SHORTCUT, KeyCode.COMMA),
            () -> press(KeyCode.F1));
    for (int theme = 0; theme < 2; theme++) {
      for (Runnable opener : openers) {
        opener.run();
        await(() -> assertThat(popUps()).isNotEmpty());
        checkContrastAndNames("in pop-up " + openers.indexOf(opener));
        onUi(() -> popUps().forEach(PopupWindow::hide));
        await(() -> assertThat(popUps()).isEmpty());
      }
      checkRoles();
      strike(Command.DARK_THEME);
    }
  }

  private static List<PopupWindow> popUps() {
    return javafx.stage.Window.getWindows().stream()
        .flatMap(
            open ->
                open instanceof PopupWindow popUp && !(open instanceof Tooltip)
                    ? Stream.of(popUp)
                    : Stream.empty())
        .toList();
  }

  /** Every pairing that the sheets can make, also those that the tour does not happen to show. */
  private void checkRoles() {
    await(
        () -> {
          for (Lane lane : Lane.values()) {
            checkPairs(
                lane,
                TEXT_CONTRAST,
                "text muted lane error fixed caution keyword string number comment regex call",
                "card window hover lane-soft error-soft caution-soft");
            checkPairs(lane, TEXT_CONTRAST, "on-solid", "lane text strong caution fixed");
          }
          checkPairs(
              Lane.MAIN,
              TEXT_CONTRAST,
              "text muted keyword string number comment regex call",
              "selection rule");
          checkPairs(Lane.MAIN, GRAPHIC_CONTRAST, "focus faint", "card window");
        });
  }

  private void checkPairs(Lane lane, double least, String inks, String grounds) {
    for (String ink : inks.split(" ", -1)) {
      for (String ground : grounds.split(" ", -1)) {
        assertThat(SeenText.contrast(colour(ink, lane), colour(ground, lane)))
            .as("%s on %s in %s", ink, ground, lane)
            .isGreaterThanOrEqualTo(least);
      }
    }
  }

  private Color colour(String role, Lane lane) {
    Text probe = Styles.inLane(new Text(), lane);
    probe.setStyle("-fx-fill: -color-" + role);
    List<Node> children = ((Pane) stage.getScene().getRoot()).getChildren();
    children.add(probe);
    probe.applyCss();
    Color colour = (Color) probe.getFill();
    children.remove(probe);
    return colour;
  }

  @Test
  void tabReachesEveryControlAndShowsWhereItIs() {
    press(KeyCode.END);
    await(() -> assertThat(shown("#verdict")).hasSize(1));
    String program = read(() -> editor().getText());
    Map<Node, List<Object>> unfocused =
        read(
            () ->
                SeenText.nodes()
                    .filter(
                        node ->
                            !node.isDisabled()
                                && (node.isFocusTraversable() || node instanceof ButtonBase))
                    .collect(Collectors.toMap(node -> node, this::paintOf)));
    assertThat(unfocused).hasSizeGreaterThan(20);
    Set<Node> reached = new HashSet<>();
    for (int presses = 0; presses < unfocused.size(); presses++) {
      press(KeyCode.TAB);
      Node focused = read(() -> stage.getScene().getFocusOwner());
      reached.add(focused);
      await(
          () ->
              assertThat(paintOf(focused))
                  .as("focus on " + focused)
                  .isNotEqualTo(unfocused.get(focused)));
    }
    assertThat(reached).containsExactlyInAnyOrderElementsOf(unfocused.keySet());
    assertThat(read(() -> editor().getText())).isEqualTo(program);
  }

  /** The editor's ring is round its whole card. */
  private List<Object> paintOf(Node node) {
    Region region = (Region) (node.equals(editor()) ? shown(".code-card").get(0) : node);
    return Arrays.asList(region.getBackground(), region.getBorder());
  }

  @Test
  void theTimelineCanBeReadBeforeAndAfterTheCursorInBothThemes() {
    Trace trace = read(() -> window.workspace().playback.moment().get().trace());
    FxFonts fonts = read(FxFonts::new);
    for (Palette theme : List.of(Palette.LIGHT, Palette.DARK)) {
      Strip strip =
          Strip.layOut(
              trace,
              new Mark(List.of(30), "race"),
              new Strip.Viewport(1600, 240, 1, false),
              new Narrator(Locale.ENGLISH),
              theme,
              fonts);
      for (int cursor : List.of(0, Integer.MAX_VALUE)) {
        List<Shape.Box> painted = new ArrayList<>();
        for (Shape laidOut : strip.shapesBetween(0, strip.width())) {
          Shape shape = strip.asSeenFrom(cursor, laidOut);
          if (shape instanceof Shape.Box box && box.fill() != null) {
            painted.add(0, box);
          } else if (shape instanceof Shape.Text text) {
            Colour ground =
                painted.stream()
                    .filter(
                        box ->
                            new BoundingBox(box.x(), box.y(), box.width(), box.height())
                                    .contains(text.x() + 1, text.baseline() - 3)
                                && box.height() > 2)
                    .map(Shape.Box::fill)
                    .findFirst()
                    .orElse(theme.page());
            assertThat(SeenText.contrast(Color.web(text.colour().hex()), Color.web(ground.hex())))
                .as(text.text())
                .isGreaterThanOrEqualTo(TEXT_CONTRAST);
          }
        }
        assertThat(painted).isNotEmpty();
      }
    }
  }
}

package dev.looplanes.ui.export;

import dev.looplanes.export.ExportOptions.FileType;
import dev.looplanes.export.ExportOptions.Format;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.export.ExportChoices.Extent;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;

/** The choices, one under the other. Tab goes from one to the next, and arrows change each. */
final class ChoicesForm extends VBox {
  private final Words words;
  private final SegmentedButton format;

  ChoicesForm(PreviewViewModel picture, Words words) {
    this.words = words;
    ExportChoices choices = picture.choices;
    Styles.styled(this, "export-form");
    format =
        choose(
            "export.format",
            choices.format,
            option(Format.SLIDE, "export.slide"),
            option(Format.FULL_LENGTH, "export.fullLength"));
    choose(
        "export.show",
        choices.extent,
        option(Extent.WHOLE, "export.whole"),
        option(Extent.RANGE, "export.range"),
        option(Extent.STILL, "export.still"));
    getChildren().add(steps(picture));
    ObservableValue<Boolean> isStill = choices.extent.map(extent -> extent == Extent.STILL);
    showWhile(
        isStill.map(still -> !still),
        choose(
            "export.axis",
            choices.axis,
            option(Axis.ORDER, "export.inOrder"),
            option(Axis.TIME, "export.toScale")));
    showWhile(
        isStill,
        choose(
            "export.view",
            choices.detail,
            option(StageDetail.FULL, "export.fullView"),
            option(StageDetail.SIMPLE, "export.simpleView")));
    choose(
        "export.code",
        choices.withCode,
        option(true, "export.withCode"),
        option(false, "export.withoutCode"));
    choose(
        "export.theme",
        choices.palette,
        option(Palette.LIGHT, "export.light"),
        option(Palette.DARK, "export.dark"));
    choose(
        "export.scale",
        choices.scale,
        ExportChoices.SCALES.stream()
            .map(
                scale ->
                    new Option<>(
                        scale,
                        "times" + Math.round(100 * scale),
                        words.live("export.times", scale)))
            .toList());
    choose(
        "export.type",
        choices.type,
        option(FileType.PNG, "export.png"),
        option(FileType.SVG, "export.svg"));
    TextField title = field("export.title", choices.title);
    getChildren().addAll(caption("export.title", title), title);
  }

  private record Option<T>(T value, String id, ObservableValue<String> name) {}

  private <T> Option<T> option(T value, String key) {
    return new Option<>(value, key.substring(key.indexOf('.') + 1), words.live(key));
  }

  private void showWhile(ObservableValue<Boolean> applies, Node row) {
    Node caption = getChildren().get(getChildren().indexOf(row) - 1);
    for (Node part : List.of(caption, row)) {
      part.visibleProperty().bind(applies);
      part.managedProperty().bind(applies);
    }
  }

  void takeFocus() {
    format.getButtons().stream().filter(ToggleButton::isSelected).forEach(Node::requestFocus);
  }

  @SafeVarargs
  private <T> SegmentedButton choose(String key, ObjectProperty<T> chosen, Option<T>... options) {
    return choose(key, chosen, List.of(options));
  }

  private <T> SegmentedButton choose(
      String key, ObjectProperty<T> chosen, List<Option<T>> options) {
    SegmentedButton row = new SegmentedButton();
    for (Option<T> option : options) {
      ToggleButton button =
          new ToggleButton() {
            /** Unlike the usual one, it cannot be left with nothing chosen. */
            @Override
            public void fire() {
              setSelected(true);
              requestFocus();
            }
          };
      button.setId("export-" + option.id);
      button.setMaxWidth(Double.MAX_VALUE);
      HBox.setHgrow(button, Priority.ALWAYS);
      button.textProperty().bind(option.name);
      button.accessibleTextProperty().bind(option.name.map(name -> words.get(key) + ": " + name));
      button.focusTraversableProperty().bind(button.selectedProperty());
      chosen.subscribe(now -> button.setSelected(option.value.equals(now)));
      button
          .selectedProperty()
          .subscribe(
              selected -> {
                if (selected) {
                  chosen.set(option.value);
                }
              });
      row.getButtons().add(button);
    }
    row.setMaxWidth(Double.MAX_VALUE);
    getChildren().addAll(caption(key, row), row);
    return row;
  }

  /** Keeps its height whatever it holds, so that the choices under it stay where they are. */
  private Node steps(PreviewViewModel picture) {
    ExportChoices choices = picture.choices;
    TextField from = field("export.from", choices.from);
    TextField to = field("export.to", choices.to);
    TextField at = field("export.at", choices.at);
    to.promptTextProperty().bind(picture.steps().map(String::valueOf));
    Label count = Styles.label("", "export-note");
    Label all = Styles.label("", "export-note");
    count
        .textProperty()
        .bind(words.live(picture.steps(), steps -> words.get("export.ofSteps", steps)));
    all.textProperty()
        .bind(
            words.live(
                picture.steps(),
                steps ->
                    steps.intValue() == 0
                        ? ""
                        : words.counted("export.allSteps", steps.longValue())));
    Map<Extent, List<Node>> contents =
        Map.of(
            Extent.WHOLE, List.of(all),
            Extent.RANGE, List.of(beside("export.from", from), from, beside("export.to", to), to),
            Extent.STILL, List.of(beside("export.at", at), at, count));
    HBox row = Styles.styled(new HBox(), "export-steps");
    choices.extent.subscribe(extent -> row.getChildren().setAll(contents.get(extent)));
    return row;
  }

  private TextField field(String key, StringProperty text) {
    TextField field = new TextField();
    field.setId(key.replace('.', '-'));
    field.textProperty().bindBidirectional(text);
    return field;
  }

  private Label beside(String key, Node control) {
    Label label = Styles.rigid(words.label(key));
    label.setLabelFor(control);
    return label;
  }

  private Label caption(String key, Node control) {
    return Styles.styled(beside(key, control), "export-caption");
  }
}

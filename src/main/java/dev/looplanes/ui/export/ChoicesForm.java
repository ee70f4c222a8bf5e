package dev.looplanes.ui.export;

import dev.looplanes.export.ExportOptions.FileType;
import dev.looplanes.export.ExportOptions.Format;
import dev.looplanes.export.ExportOptions.Framing;
import dev.looplanes.export.Paper;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.export.ExportChoices.Extent;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The choices that apply to what is being made, one under the other. */
final class ChoicesForm extends VBox {
  private final PreviewViewModel picture;
  private final ExportChoices choices;
  private final Words words;

  ChoicesForm(PreviewViewModel picture, Words words) {
    this.picture = picture;
    this.choices = picture.choices;
    this.words = words;
    Styles.styled(this, "export-form");
    Map<ExportKind, List<Node>> built = new EnumMap<>(ExportKind.class);
    choices.kind.subscribe(
        kind -> getChildren().setAll(built.computeIfAbsent(kind, this::rowsFor)));
  }

  private List<Node> rowsFor(ExportKind kind) {
    return switch (kind) {
      case PICTURE ->
          List.of(
              format(),
              extent(),
              diagram(),
              framing(),
              code(),
              abreast(theme(), type()),
              scale(),
              title());
      case FILM ->
          List.of(
              playedExtent(), detail("export.view"), framing(), code(), theme(), scale(), title());
      case PAGE ->
          List.of(
              captioned(
                  row("export.scope", choices.wholeCourse)
                      .offer(false, "export.oneProgram")
                      .offer(true, "export.course")),
              ofOneProgram(playedExtent()),
              ofOneProgram(detail("export.view")),
              ofOneProgram(axis()),
              captioned(plainOrQuestion(choices.pageFraming)),
              code(),
              ofOneProgram(title()));
      case WORKSHEET -> List.of(paper(), detail("export.queues"), title());
    };
  }

  /** In a course, each lesson has its own. */
  private Node ofOneProgram(Node row) {
    choices.wholeCourse.subscribe(isWhole -> Styles.setShown(row, !isWhole));
    return row;
  }

  private Node format() {
    return captioned(
        row("export.format", choices.format)
            .offer(Format.SLIDE, "export.slide")
            .offer(Format.FULL_LENGTH, "export.fullLength"));
  }

  private Node extent() {
    return captioned(
        wholeOrRange(choices.extent)
            .offer(Extent.STILL, "export.still")
            .offer(Extent.SERIES, "export.series"),
        steps(choices.extent, "export.allSteps"));
  }

  private Node playedExtent() {
    return captioned(
        wholeOrRange(choices.playedExtent), steps(choices.playedExtent, "export.allPlayed"));
  }

  private ChoiceRow<Extent> wholeOrRange(ObjectProperty<Extent> extent) {
    return row("export.show", extent)
        .offer(Extent.WHOLE, "export.whole")
        .offer(Extent.RANGE, "export.range");
  }

  /** A picture has either a timeline or the stage. */
  private Node diagram() {
    Node ofTimeline = axis();
    Node ofStage = detail("export.view");
    VBox either = new VBox();
    choices.extent.subscribe(
        extent ->
            either
                .getChildren()
                .setAll(extent == Extent.STILL || extent == Extent.SERIES ? ofStage : ofTimeline));
    return either;
  }

  private Node axis() {
    return captioned(
        row("export.axis", choices.axis)
            .offer(Axis.ORDER, "export.inOrder")
            .offer(Axis.TIME, "export.toScale"));
  }

  private Node detail(String key) {
    return captioned(
        row(key, choices.detail)
            .offer(StageDetail.FULL, "export.fullView")
            .offer(StageDetail.SIMPLE, "export.simpleView"));
  }

  private Node framing() {
    return captioned(
        plainOrQuestion(choices.framing)
            .offer(Framing.LESSON, "export.lesson")
            .unless(choices.hasLesson.not()));
  }

  private ChoiceRow<Framing> plainOrQuestion(ObjectProperty<Framing> framing) {
    return row("export.framing", framing)
        .offer(Framing.PLAIN, "export.plain")
        .offer(Framing.QUESTION, "export.question");
  }

  private Node code() {
    return captioned(
        row("export.code", choices.withCode)
            .offer(true, "export.withCode")
            .offer(false, "export.withoutCode"));
  }

  private Node theme() {
    return captioned(
        row("export.theme", choices.palette)
            .offer(Palette.LIGHT, "export.light")
            .offer(Palette.DARK, "export.dark"));
  }

  private Node type() {
    return captioned(
        row("export.type", choices.type)
            .offer(FileType.PNG, "export.png")
            .offer(FileType.SVG, "export.svg"));
  }

  private Node scale() {
    ChoiceRow<Double> row = row("export.scale", choices.scale);
    for (double scale : ExportChoices.SCALES) {
      row.offer(scale, "times" + Math.round(100 * scale), words.live("export.times", scale));
    }
    return captioned(row);
  }

  private Node paper() {
    return captioned(
        row("export.paper", choices.paper)
            .offer(Paper.A4, "export.a4")
            .offer(Paper.LETTER, "export.letter"));
  }

  private Node title() {
    TextField title = field("export.title", choices.title);
    return Styles.styled(new VBox(caption("export.title", title), title), "export-choice");
  }

  private <T> ChoiceRow<T> row(String key, ObjectProperty<T> chosen) {
    return new ChoiceRow<>(key, chosen, words);
  }

  private Node captioned(ChoiceRow<?> row, Node... below) {
    VBox choice = Styles.styled(new VBox(caption(row.key(), row), row), "export-choice");
    choice.getChildren().addAll(below);
    return choice;
  }

  private static Node abreast(Node left, Node right) {
    HBox.setHgrow(left, Priority.ALWAYS);
    HBox.setHgrow(right, Priority.ALWAYS);
    return Styles.styled(new HBox(left, right), "export-pair");
  }

  /** Keeps its height whatever it holds, so that the choices under it stay where they are. */
  private Node steps(ObjectProperty<Extent> chosen, String wholeKey) {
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
                steps -> steps.intValue() == 0 ? "" : words.counted(wholeKey, steps.longValue())));
    List<Node> range = List.of(beside("export.from", from), from, beside("export.to", to), to);
    Map<Extent, List<Node>> contents =
        Map.of(
            Extent.WHOLE,
            List.of(all),
            Extent.RANGE,
            range,
            Extent.STILL,
            List.of(beside("export.at", at), at, count),
            Extent.SERIES,
            range);
    HBox row = Styles.styled(new HBox(), "export-steps");
    chosen.subscribe(extent -> row.getChildren().setAll(contents.get(extent)));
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

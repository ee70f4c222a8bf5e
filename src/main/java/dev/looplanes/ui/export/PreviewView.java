package dev.looplanes.ui.export;

import dev.looplanes.export.Exported;
import dev.looplanes.export.Film;
import dev.looplanes.export.Pages;
import dev.looplanes.export.Worksheet;
import dev.looplanes.export.page.CourseSite;
import dev.looplanes.narration.Phrases;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.Locale;
import javafx.geometry.Dimension2D;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Paint;
import org.jspecify.annotations.Nullable;

/** The page as it will be, with its size and the way to the others. */
final class PreviewView extends VBox {
  /** For the scroll bar and a margin. */
  private static final double KEPT = 28;

  private final PreviewViewModel picture;
  private final Words words;
  private final ImageView image = new ImageView();
  private final Label waiting;
  private final ScrollPane viewport;
  private final Label size = Styles.label("", "export-note", "export-size");
  private final Label position = Styles.rigid(Styles.label("", "export-page"));
  private final HBox pager;

  PreviewView(PreviewViewModel picture, Words words) {
    this.picture = picture;
    this.words = words;
    waiting = words.label("export.drawing", "placeholder");
    image.setPreserveRatio(true);
    StackPane ground = Styles.styled(new StackPane(waiting, image), "export-ground");
    ground.setMinWidth(0);
    viewport = Styles.styled(new ScrollPane(ground), "export-preview");
    viewport.setFitToWidth(true);
    viewport.setFitToHeight(true);
    viewport.setFocusTraversable(true);
    viewport.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    viewport.accessibleTextProperty().bind(words.live("export.preview"));
    viewport.layoutBoundsProperty().subscribe((before, now) -> measure());
    setVgrow(viewport, Priority.ALWAYS);
    pager =
        Styles.styled(
            new HBox(
                turner("export.previous", Icon.BACK, -1),
                position,
                turner("export.next", Icon.FORWARD, 1)),
            "export-bar");
    HBox bar = Styles.styled(new HBox(size, Styles.spacer(), Styles.rigid(pager)), "export-bar");
    Styles.styled(this, "export-viewer").getChildren().addAll(viewport, bar);
    picture.preview().subscribe(this::show);
    picture.problem().subscribe(problem -> markIfStale());
    picture.isSlow().subscribe(slow -> markIfStale());
  }

  private void markIfStale() {
    Styles.setState(
        viewport, "stale", picture.isSlow().getValue() || !picture.problem().getValue().isEmpty());
  }

  private Button turner(String key, Icon icon, int by) {
    Button button = Styles.styled(words.on(new Button("", icon.node()), key), "icon-only");
    button.setId(key.replace('.', '-'));
    button.setOnAction(event -> picture.turn(by));
    Commands.explain(button, button.textProperty());
    return button;
  }

  private double pixelsToAPoint() {
    return getScene() == null ? 1 : getScene().getWindow().getOutputScaleX();
  }

  private void measure() {
    double density = pixelsToAPoint();
    picture.room.set(
        new Dimension2D(
            (viewport.getWidth() - KEPT) * density, (viewport.getHeight() - KEPT) * density));
  }

  private void show(@Nullable Preview shown) {
    waiting.setVisible(shown == null);
    size.setVisible(shown != null);
    pager.setVisible(shown != null && shown.exported().count() > 1);
    image.setImage(shown == null ? null : shown.image());
    if (shown != null) {
      Exported exported = shown.exported();
      image.setFitWidth(shown.image().getWidth() / pixelsToAPoint());
      size.setText(factsOf(exported, shown.page()));
      boolean hasPages =
          exported instanceof Pages
              || exported instanceof Worksheet
              || exported instanceof CourseSite;
      String place =
          words.get(hasPages ? "export.page" : "export.scene", shown.page() + 1, exported.count());
      if (!place.equals(position.getText())) {
        viewport.setVvalue(0);
      }
      position.setText(place);
      viewport.setAccessibleHelp(position.getText() + ", " + size.getText());
      repaintTheWindow();
    }
  }

  private String factsOf(Exported exported, int page) {
    if (exported instanceof Pages pages) {
      return inPixels(pages.isReduced(page) ? "export.reduced" : "export.size", pages.sizeOf(page));
    }
    if (exported instanceof Film film) {
      String length =
          String.format(
              Locale.ROOT, "%d:%02d", film.length().toMinutes(), film.length().toSecondsPart());
      return Phrases.joined(
          inPixels("export.size", film.size()), words.get("export.length", length));
    }
    if (exported instanceof Worksheet sheet) {
      return words.get(page < sheet.pagesOfExercises() ? "export.ofExercise" : "export.ofKey");
    }
    return words.get(exported instanceof CourseSite ? "export.ofCourse" : "export.ofPage");
  }

  private String inPixels(String key, Pages.Size pixels) {
    return words.get(key, String.valueOf(pixels.width()), String.valueOf(pixels.height()));
  }

  /**
   * JavaFX loses the dirty region of the first preview, which then shows only at the next hover.
   */
  private void repaintTheWindow() {
    Scene scene = getScene();
    if (scene != null) {
      Paint fill = scene.getFill();
      scene.setFill(null);
      scene.setFill(fill);
    }
  }
}

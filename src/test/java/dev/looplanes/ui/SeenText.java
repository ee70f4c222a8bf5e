package dev.looplanes.ui;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import javafx.scene.text.Text;

/** A piece of text that is on screen, as the eye meets it. */
record SeenText(Text node) {
  /** Those of every window that is showing, pop-ups included. */
  static List<SeenText> all() {
    return nodes()
        .filter(node -> node instanceof Text text && !text.getText().isBlank())
        .map(node -> new SeenText((Text) node))
        .filter(seen -> !seen.isScrolledAway())
        .toList();
  }

  static Stream<Node> nodes() {
    return javafx.stage.Window.getWindows().stream()
        .flatMap(window -> within(window.getScene().getRoot()));
  }

  private static Stream<Node> within(Node node) {
    if (!node.isVisible() || node.getOpacity() == 0) {
      return Stream.empty();
    }
    List<Node> children =
        node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
    return Stream.concat(Stream.of(node), children.stream().flatMap(SeenText::within));
  }

  double pixels() {
    return node.getFont().getSize() * node.getLocalToSceneTransform().getMyy();
  }

  boolean isIn(String styleClass) {
    return ancestors().anyMatch(parent -> parent.getStyleClass().contains(styleClass));
  }

  /** Whether its label has had to end it with an ellipsis. */
  boolean isShortened() {
    return node.getParent() instanceof Labeled label && !label.getText().equals(node.getText());
  }

  /** Whether any of it lies outside its card, its lane, its list or the window. */
  boolean isCutOff() {
    Bounds own = boundsOf(node);
    return ancestors()
        .filter(
            parent ->
                parent.getParent() == null
                    || parent.getClip() != null
                    || !Collections.disjoint(
                        parent.getStyleClass(), List.of("card", "zone", "lesson-card", "chip")))
        .map(SeenText::boundsOf)
        .anyMatch(
            frame ->
                own.getMinX() < frame.getMinX() - 1
                    || own.getMaxX() > frame.getMaxX() + 1
                    || own.getMinY() < frame.getMinY() - 1
                    || own.getMaxY() > frame.getMaxY() + 1);
  }

  private boolean isScrolledAway() {
    // No glyph reaches the outermost pixel of its line.
    Bounds line = boundsOf(node);
    return ancestors()
        .filter(parent -> parent.getClip() != null)
        .map(SeenText::boundsOf)
        .anyMatch(
            frame ->
                line.getMaxY() - 1 <= frame.getMinY() || line.getMinY() + 1 >= frame.getMaxY());
  }

  /** Against the nearest ground that is painted. */
  double contrast() {
    Color ground = shapeBehind().orElseGet(this::background);
    Color ink = (Color) node.getFill();
    double opacity =
        ancestors().mapToDouble(Node::getOpacity).reduce(ink.getOpacity(), (a, b) -> a * b);
    return contrast(ground.interpolate(ink, opacity), ground);
  }

  /** On the stage, a ground is a rectangle among the text's siblings. */
  private Optional<Color> shapeBehind() {
    Bounds own = node.getBoundsInParent();
    return node.getParent().getChildrenUnmodifiable().stream()
        .takeWhile(sibling -> !sibling.equals(node))
        .flatMap(
            sibling ->
                sibling instanceof Rectangle box
                        && box.isVisible()
                        && box.getFill() instanceof Color fill
                        && box.contains(own.getCenterX(), own.getCenterY())
                    ? Stream.of(fill)
                    : Stream.<Color>empty())
        .reduce((under, over) -> over);
  }

  private Color background() {
    return ancestors()
        .flatMap(
            parent ->
                parent instanceof Region region && region.getBackground() != null
                    ? region.getBackground().getFills().stream()
                        .reduce((under, over) -> over)
                        .stream()
                    : Stream.empty())
        .map(BackgroundFill::getFill)
        .flatMap(
            paint ->
                paint instanceof Color colour && colour.isOpaque()
                    ? Stream.of(colour)
                    : Stream.empty())
        .findFirst()
        // A pop-over's ground is a shape beside its content.
        .orElseGet(() -> (Color) ((Shape) node.getScene().lookup(".border")).getFill());
  }

  /** As WCAG 2 defines it. */
  static double contrast(Color one, Color other) {
    double a = luminance(one) + 0.05;
    double b = luminance(other) + 0.05;
    return Math.max(a / b, b / a);
  }

  private static double luminance(Color colour) {
    DoubleUnaryOperator linear = c -> c <= 0.04045 ? c / 12.92 : Math.pow((c + 0.055) / 1.055, 2.4);
    return 0.2126 * linear.applyAsDouble(colour.getRed())
        + 0.7152 * linear.applyAsDouble(colour.getGreen())
        + 0.0722 * linear.applyAsDouble(colour.getBlue());
  }

  private Stream<Parent> ancestors() {
    return Stream.iterate(node.getParent(), Objects::nonNull, Node::getParent);
  }

  private static Bounds boundsOf(Node node) {
    return node.localToScene(node.getLayoutBounds());
  }

  @Override
  public String toString() {
    return "“" + node.getText() + "” in " + node.getParent().getStyleClass();
  }
}

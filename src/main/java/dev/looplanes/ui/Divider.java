package dev.looplanes.ui;

import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.view.Split;
import java.util.HashMap;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The gap between two parts of the desk. It is dragged, or moved by the arrow keys. */
final class Divider extends StackPane {
  private static final double KEY_STEP = 0.02;
  private static final double PRECISION = 1000;

  private final Split split;
  private final boolean isUpright;
  private final ObjectProperty<Map<Split, Double>> shares;

  /** Shown at once, but remembered only when the drag ends. */
  private @Nullable Double dragged;

  private double room = 1;
  private double least;
  private double most;
  private double share;
  private double grabbedAt;
  private double shareWhenGrabbed;

  Divider(Split split, Orientation line, ObjectProperty<Map<Split, Double>> shares, Words words) {
    super(Styles.styled(new Region(), "grip"));
    this.split = split;
    this.isUpright = line == Orientation.VERTICAL;
    this.shares = shares;
    setId("divider-" + Styles.nameOf(split));
    Styles.setState(Styles.styled(this, "divider"), line);
    setFocusTraversable(true);
    setAccessibleRole(AccessibleRole.THUMB);
    accessibleTextProperty().bind(words.live(isUpright ? "divider.columns" : "divider.rows"));
    accessibleHelpProperty().bind(words.live("divider.help"));
    Tooltip hint = new Tooltip();
    hint.textProperty().bind(accessibleHelpProperty());
    Tooltip.install(this, hint);
    setOnMousePressed(this::grabbed);
    setOnMouseDragged(this::moved);
    setOnMouseReleased(this::released);
    setOnKeyPressed(this::pressed);
  }

  /** Where the user has put it, or else the default. */
  double shareOr(double usual) {
    return dragged != null ? dragged : shares.get().getOrDefault(split, usual);
  }

  /** The first part's size in pixels. If the room is too small, each lacks as much of its least. */
  double divide(double pixels, double usual, double leastBefore, double leastAfter) {
    room = Math.max(1, pixels);
    double scale = Math.max(room, leastBefore + leastAfter);
    least = leastBefore / scale;
    most = 1 - leastAfter / scale;
    share = allowed(shareOr(usual));
    return share * room;
  }

  /** Whether, with the focus here, the key is for moving it. */
  boolean uses(KeyCode key) {
    return key == KeyCode.ENTER || directionOf(key) != 0;
  }

  private int directionOf(KeyCode key) {
    if (key == (isUpright ? KeyCode.LEFT : KeyCode.UP)) {
      return -1;
    }
    return key == (isUpright ? KeyCode.RIGHT : KeyCode.DOWN) ? 1 : 0;
  }

  private double allowed(double wanted) {
    return Math.max(least, Math.min(wanted, most));
  }

  private double along(MouseEvent event) {
    return isUpright ? event.getSceneX() : event.getSceneY();
  }

  private void grabbed(MouseEvent event) {
    grabbedAt = along(event);
    shareWhenGrabbed = share;
    // Or the page beneath would take it as its own.
    event.consume();
  }

  private void moved(MouseEvent event) {
    dragged = allowed(shareWhenGrabbed + (along(event) - grabbedAt) / room);
    getParent().requestLayout();
    event.consume();
  }

  private void released(MouseEvent event) {
    Double dropped = dragged;
    dragged = null;
    if (event.getClickCount() == 2 && event.isStillSincePress()) {
      keep(null);
    } else if (dropped != null) {
      keep(dropped);
    }
    getParent().requestLayout();
  }

  private void pressed(KeyEvent event) {
    KeyCode key = event.getCode();
    if (uses(key)) {
      keep(key == KeyCode.ENTER ? null : allowed(share + directionOf(key) * KEY_STEP));
      event.consume();
    }
  }

  private void keep(@Nullable Double chosen) {
    Map<Split, Double> all = new HashMap<>(shares.get());
    if (chosen == null) {
      all.remove(split);
    } else {
      share = Math.round(chosen * PRECISION) / PRECISION;
      all.put(split, share);
    }
    shares.set(Map.copyOf(all));
  }
}

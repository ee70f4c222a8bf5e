package dev.looplanes.ui.common;

import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.SVGPath;

/** Filled outlines on a grid of 16 by 16. The stylesheet sizes and colours them. */
public enum Icon {
  PLAY("M3 1L15 8L3 15Z"),
  PAUSE("M2.5 1.5H6.5V14.5H2.5ZM9.5 1.5H13.5V14.5H9.5Z"),
  BACK("M10.5 1L12.3 2.8L7.1 8L12.3 13.2L10.5 15L3.5 8Z"),
  FORWARD("M5.5 1L3.7 2.8L8.9 8L3.7 13.2L5.5 15L12.5 8Z"),
  TO_START("M2 2H4.4V14H2ZM14 2V14L5 8Z"),
  TO_END("M11.6 2H14V14H11.6ZM2 2L11 8L2 14Z"),
  LIST("M1 2H4V4.2H1ZM6 2H15V4.2H6ZM1 7H4V9.2H1ZM6 7H15V9.2H6ZM1 12H4V14.2H1ZM6 12H15V14.2H6Z"),
  EXPORT(
      "M7 0.5H9V7.5L11.3 5.2L12.7 6.6L8 11.3L3.3 6.6L4.7 5.2L7 7.5ZM1 10H3V13.5H13V10H15V15.5H1Z"),
  OPTIONS(
      "M1 3.5H9V1.5H12V3.5H15V5.3H12V7.3H9V5.3H1ZM1 10.7H4V8.7H7V10.7H15V12.5H7V14.5H4V12.5H1Z"),
  COMPARE("M0.5 2H7V14H0.5ZM2.1 3.6V12.4H5.4V3.6ZM9 2H15.5V14H9Z"),
  BRANCH(
      "M0 7H5L9 3H11.5V0.5L16 4L11.5 7.5V5H9.8L6.8 8L9.8 11H11.5V8.5L16 12L11.5 15.5V13H9L5 9H0Z"),
  RIGHT("M0.5 8.7L2.5 6.7L6 10.2L13.5 2.7L15.5 4.7L6 14.2Z"),
  WRONG(
      "M3.5 1.5L8 6L12.5 1.5L14.5 3.5L10 8L14.5 12.5L12.5 14.5L8 10L3.5 14.5L1.5 12.5L6 8L1.5 3.5Z"),
  MORE("M2 5H14L8 12Z"),
  TICK("M0.5 8.6L2.5 6.6L6 10.1L13.5 2.6L15.5 4.6L6 14.1Z"),
  RING("M8 1A7 7 0 0 1 8 15A7 7 0 0 1 8 1ZM8 2.7A5.3 5.3 0 0 0 8 13.3A5.3 5.3 0 0 0 8 2.7Z"),
  HALF_DISC("M8 1A7 7 0 0 1 8 15A7 7 0 0 1 8 1ZM8 2.7V13.3A5.3 5.3 0 0 0 8 2.7Z"),
  STAR("M8 0.3L10.3 5.4L15.9 6L11.7 9.7L12.9 15.3L8 12.4L3.1 15.3L4.3 9.7L0.1 6L5.7 5.4Z"),
  FOLD("M1 10.5L2.8 12.3L8 7.1L13.2 12.3L15 10.5L8 3.5Z"),
  UNFOLD("M8 0.5L13 6H3ZM8 15.5L3 10H13ZM1 7.2H15V8.8H1Z"),
  REFOLD("M8 6L3 0.5H13ZM8 10L13 15.5H3ZM1 7.2H15V8.8H1Z"),
  ALERT("M8 0.5L16 15H0ZM7 5.5V10.3H9V5.5ZM7 11.5V13.5H9V11.5Z");

  /** Two specks in opposite corners, so that every icon scales from the whole grid. */
  private static final String GRID = "M0 0h0.001v0.001ZM16 16h-0.001v-0.001Z";

  private final String path;

  Icon(String path) {
    this.path = path;
  }

  public Node node() {
    SVGPath shape = new SVGPath();
    shape.setContent(GRID + path);
    Region region = Styles.styled(new Region(), "icon");
    region.setShape(shape);
    return region;
  }
}

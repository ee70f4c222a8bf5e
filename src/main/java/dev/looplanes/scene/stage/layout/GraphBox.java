package dev.looplanes.scene.stage.layout;

import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.stage.graph.GraphGrid;
import dev.looplanes.scene.stage.graph.GraphGrid.Cell;
import dev.looplanes.scene.stage.graph.GraphNode;
import dev.looplanes.scene.stage.graph.PromiseGraph;
import dev.looplanes.scene.stage.state.Zone;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The promise graph's size, and the places of its title and its cells. */
public final class GraphBox implements ZoneSize {
  public static final double NODE_PADDING = 12;

  /** Between a node and the tag of what will settle it. */
  public static final double TAG_GAP = 18;

  static final double COLUMN_GAP = 28;

  /** Wide enough for a move's arrow to turn into a node. */
  static final double ROW_GAP = 16;

  private static final double TWO_LINES = 2 * ChipSizes.LINE + 4;
  private static final double MARGIN = 8;
  private static final double WIDEST_GAP = 56;
  private static final int MOST_COLUMNS = 7;
  private static final double PRICE_OF_A_WRAP = 40;
  private static final double PRICE_OF_ONE_LINE = 12;
  private static final double PRICE_OF_HIDING = 1000;

  /** One way to set the graph. */
  private record Setting(
      GraphGrid grid, List<Double> columns, boolean isOnOneLine, double left, double top) {
    double rowHeight() {
      return isOnOneLine ? ChipSizes.ONE_LINE : TWO_LINES;
    }

    /** An edge that goes on in another row needs a way round at each side. */
    double inset() {
      return grid.wraps() ? COLUMN_GAP / 2 : 0;
    }

    double width() {
      return left
          + columns.stream().mapToDouble(width -> width + COLUMN_GAP).sum()
          - COLUMN_GAP
          + 2 * inset()
          + MARGIN;
    }

    double height() {
      return top + grid.rows() * (rowHeight() + ROW_GAP) - ROW_GAP + MARGIN;
    }

    double price() {
      return height()
          + (grid.wraps() ? PRICE_OF_A_WRAP : 0)
          + (isOnOneLine ? PRICE_OF_ONE_LINE : 0)
          + (grid.cellOfTheCount().isPresent() ? PRICE_OF_HIDING - grid.columns() * TWO_LINES : 0);
    }
  }

  /** The graph in its place on a plan. */
  public final class Placed {
    private final Setting setting;
    private final Rect title;
    private final List<Rect> firstRow = new ArrayList<>();

    private Placed(Rect place) {
      setting = settingAt(place.width());
      double spare = Math.max(0, place.width() - setting.width());
      double gap = Math.min(WIDEST_GAP, COLUMN_GAP + spare / setting.columns.size());
      double top = place.top() + setting.top + (place.height() - setting.height()) / 2;
      double x = place.left() + setting.left + setting.inset();
      for (double width : setting.columns) {
        firstRow.add(Rect.at(x, top, width, setting.rowHeight()));
        x += width + gap;
      }
      title =
          Rect.at(
              place.left(),
              setting.left > MARGIN ? place.middle() - ZoneBox.HEADER / 2 : place.top(),
              titleWidth,
              ZoneBox.HEADER);
    }

    public PromiseGraph graph() {
      return graph;
    }

    public Rect title() {
      return title;
    }

    /** With the room of its tag; absent if it has no cell. */
    Optional<Rect> cellOf(GraphNode node, int step) {
      return Optional.ofNullable(setting.grid.tenancies().get(node))
          .filter(tenancy -> tenancy.firstStep() <= step)
          .map(tenancy -> placeOf(tenancy.cell()));
    }

    double roomForTheTagOf(GraphNode node) {
      return sizes.of(node).tag();
    }

    Optional<Rect> cellOfTheCount() {
      return setting.grid.cellOfTheCount().map(this::placeOf);
    }

    private Rect placeOf(Cell cell) {
      return firstRow.get(cell.column()).moved(0, cell.row() * (setting.rowHeight() + ROW_GAP));
    }
  }

  private final PromiseGraph graph;
  private final double titleWidth;
  private final NodeSizes sizes;
  private final List<Setting> settings = new ArrayList<>();

  GraphBox(NodeSizes sizes, int mostRows, String title, Sheet sheet, ChipSizes chips) {
    this.graph = sizes.graph();
    this.titleWidth = sheet.type().width(title, StageType.TITLE) + 2 * ZoneBox.TITLE_INSET;
    this.sizes = sizes;
    double ofTheCount =
        chips.widthOfStatus(sheet.words().text("stage.more", graph.nodes().size()))
            + 2 * NODE_PADDING;
    for (GraphGrid grid : GraphGrid.of(graph, MOST_COLUMNS, mostRows)) {
      for (boolean isOnOneLine : List.of(false, true)) {
        double[] widths = new double[grid.columns()];
        grid.cellOfTheCount().ifPresent(cell -> widths[cell.column()] = ofTheCount);
        grid.tenancies()
            .forEach(
                (node, tenancy) ->
                    widths[tenancy.cell().column()] =
                        Math.max(
                            widths[tenancy.cell().column()],
                            sizes.of(node).tag() + sizes.of(node).width(isOnOneLine)));
        int used = widths.length;
        while (used > 1 && widths[used - 1] == 0) {
          used--;
        }
        List<Double> columns = Arrays.stream(widths, 0, used).boxed().toList();
        settings.add(new Setting(grid, columns, isOnOneLine, titleWidth, MARGIN));
        settings.add(new Setting(grid, columns, isOnOneLine, MARGIN, ZoneBox.HEADER + ROW_GAP / 2));
      }
    }
  }

  private Setting settingAt(double width) {
    return settings.stream()
        .filter(setting -> setting.width() <= width + 0.01)
        .min(Comparator.comparingDouble(Setting::price).thenComparingDouble(Setting::width))
        .orElseThrow();
  }

  Placed in(Rect place) {
    return new Placed(place);
  }

  @Override
  public Zone zone() {
    return Zone.PROMISES;
  }

  @Override
  public boolean isStation() {
    return false;
  }

  @Override
  public double widthFor(Fit fit) {
    if (fit == Fit.ONE_ROW) {
      return settingAt(Double.MAX_VALUE).width();
    }
    return settings.stream().mapToDouble(Setting::width).min().orElseThrow();
  }

  @Override
  public double heightAt(double width) {
    return settingAt(width).height();
  }
}

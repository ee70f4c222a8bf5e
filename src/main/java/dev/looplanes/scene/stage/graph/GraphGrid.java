package dev.looplanes.scene.stage.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives each node a cell for its whole life, so that nothing jumps. A cell passes to another node
 * once it is free, and a chain that is longer than a row goes on in the next.
 */
public final class GraphGrid {
  /** Only a part of at most so many nodes is tried in every place. */
  private static final int MOST_TRIED = 24;

  private static final int PRICE_OF_A_ROW = 100;
  private static final int PRICE_OF_HIDING = 1000;

  /** Both count from 0. */
  public record Cell(int column, int row) {}

  private record Trial(Map<GraphNode, Cell> cells, int price) {}

  private final int columns;
  private final int mostRows;
  private final Map<GraphNode, Cell> cells = new HashMap<>();

  /** For each cell, its nodes by their first step. */
  private final List<NavigableMap<Integer, GraphNode>> tenants;

  private final @Nullable Cell ofTheCount;
  private int rows;
  private boolean wraps;

  private GraphGrid(List<List<Layers.Visit>> parts, int columns, int mostRows, boolean hasACount) {
    this.columns = columns;
    this.mostRows = mostRows;
    this.tenants =
        Stream.<NavigableMap<Integer, GraphNode>>generate(TreeMap::new)
            .limit((long) columns * mostRows)
            .toList();
    this.ofTheCount = hasACount ? new Cell(columns - 1, mostRows - 1) : null;
    this.rows = hasACount ? mostRows : 1;
    parts.forEach(this::add);
  }

  /**
   * One for each number of columns from two up to the given one, or until a further one gains
   * nothing.
   */
  public static List<GraphGrid> of(PromiseGraph graph, int mostColumns, int mostRows) {
    List<List<Layers.Visit>> parts = Layers.partsOf(graph);
    List<GraphGrid> grids = new ArrayList<>();
    for (int columns = 2; columns <= mostColumns; columns++) {
      GraphGrid grid = new GraphGrid(parts, columns, mostRows, false);
      boolean isWhole = grid.cells.size() == graph.nodes().size();
      grids.add(isWhole ? grid : new GraphGrid(parts, columns, mostRows, true));
      if (isWhole && grid.rows == 1 && !grid.wraps) {
        break;
      }
    }
    return grids;
  }

  private void add(List<Layers.Visit> part) {
    IntSummaryStatistics layers = part.stream().mapToInt(Layers.Visit::layer).summaryStatistics();
    int length = layers.getMax() - layers.getMin() + 1;
    wraps |= length > columns;
    Trial best = attempt(part, -layers.getMin(), 0);
    for (int row = 0; row <= Math.min(rows, mostRows - 1) && part.size() <= MOST_TRIED; row++) {
      for (int offset = 0; offset <= Math.max(0, columns - length) && best.price > 0; offset++) {
        Trial trial = attempt(part, offset - layers.getMin(), row);
        best = trial.price < best.price ? trial : best;
      }
    }
    best.cells.forEach(
        (node, cell) -> {
          cells.put(node, cell);
          tenantsOf(cell).put(node.firstStep(), node);
          rows = Math.max(rows, cell.row + 1);
        });
  }

  private Trial attempt(List<Layers.Visit> part, int shift, int firstRow) {
    Map<GraphNode, Cell> placed = new HashMap<>();
    int price = 0;
    int lowest = rows - 1;
    for (Layers.Visit visit : part) {
      int layer = visit.layer() + shift;
      Layers.Visit anchor = visit.anchor();
      Cell beside = anchor == null ? null : placed.get(anchor.node());
      int wanted =
          anchor == null || beside == null
              ? firstRow + layer / columns
              : beside.row + layer / columns - (anchor.layer() + shift) / columns;
      Cell cell =
          freeNear(
              new Cell(layer % columns, wanted),
              visit.node(),
              anchor != null && anchor.node().members().get(0).maker().isCombinator());
      if (cell == null) {
        price += PRICE_OF_HIDING;
      } else {
        placed.put(visit.node(), cell);
        tenantsOf(cell).put(visit.node().firstStep(), visit.node());
        price += anchor == null ? 0 : Math.abs(cell.row - wanted);
        lowest = Math.max(lowest, cell.row);
      }
    }
    placed.forEach((node, cell) -> tenantsOf(cell).remove(node.firstStep()));
    return new Trial(placed, price + PRICE_OF_A_ROW * (lowest + 1 - rows));
  }

  /** A combinator's inputs go downwards, so that they stand in their order. */
  private @Nullable Cell freeNear(Cell wanted, GraphNode node, boolean goesDownwards) {
    Cell best = null;
    int least = Integer.MAX_VALUE;
    for (int row = 0; row < mostRows; row++) {
      Cell cell = new Cell(wanted.column, row);
      int price =
          row >= wanted.row ? row - wanted.row : wanted.row - row + (goesDownwards ? mostRows : 0);
      if (price < least && isFree(cell, node)) {
        best = cell;
        least = price;
      }
    }
    return best;
  }

  private boolean isFree(Cell cell, GraphNode node) {
    Map.Entry<Integer, GraphNode> earlier = tenantsOf(cell).floorEntry(node.lastStep());
    return !cell.equals(ofTheCount)
        && (earlier == null || earlier.getValue().lastStep() < node.firstStep());
  }

  private NavigableMap<Integer, GraphNode> tenantsOf(Cell cell) {
    return tenants.get(cell.row * columns + cell.column);
  }

  /** A node for which there is no room has none. */
  public Map<GraphNode, Cell> cells() {
    return cells;
  }

  /** That of the count which stands for the nodes without one. */
  public Optional<Cell> cellOfTheCount() {
    return Optional.ofNullable(ofTheCount);
  }

  public int columns() {
    return columns;
  }

  public int rows() {
    return rows;
  }

  /** Whether a chain goes on in another row. */
  public boolean wraps() {
    return wraps;
  }
}

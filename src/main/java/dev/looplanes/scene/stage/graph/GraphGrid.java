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
 * Gives each node one cell, so that nothing jumps. A cell passes to another node once it is free,
 * and a chain that is longer than a row goes on in the next.
 */
public final class GraphGrid {
  /** Only a part of at most so many nodes is tried in every place. */
  private static final int MOST_TRIED = 24;

  /** A graph that overflows whatever its size is better off with few rows and large type. */
  private static final int MOST_ROWS_OF_AN_OVERFLOW = 4;

  private static final int PRICE_OF_A_ROW = 100;
  private static final int PRICE_OF_HIDING = 1000;

  /** Both count from 0. */
  public record Cell(int column, int row) {}

  /** A node has its cell from this step on, which is after its first if it has to wait for room. */
  public record Tenancy(Cell cell, int firstStep) {}

  private record Trial(Map<GraphNode, Tenancy> tenancies, int price) {}

  private final int columns;
  private final int mostRows;
  private final Map<GraphNode, Tenancy> tenancies = new HashMap<>();

  /** For each cell, the last step of each tenancy by its first. */
  private final List<NavigableMap<Integer, Integer>> taken;

  private final @Nullable Cell ofTheCount;
  private int rows;
  private boolean wraps;

  private GraphGrid(int columns, int mostRows, boolean hasACount) {
    this.columns = columns;
    this.mostRows = mostRows;
    this.taken =
        Stream.<NavigableMap<Integer, Integer>>generate(TreeMap::new)
            .limit((long) columns * mostRows)
            .toList();
    this.ofTheCount = hasACount ? new Cell(columns - 1, mostRows - 1) : null;
    this.rows = hasACount ? mostRows : 1;
  }

  /**
   * One for each number of columns from two up to the given one, or until a further one gains
   * nothing.
   */
  public static List<GraphGrid> of(PromiseGraph graph, int mostColumns, int mostRows) {
    List<List<Layers.Visit>> parts = Layers.partsOf(graph);
    List<GraphGrid> grids = new ArrayList<>();
    for (int columns = 2; columns <= mostColumns; columns++) {
      GraphGrid grid = new GraphGrid(columns, mostRows, false);
      if (!parts.stream().allMatch(grid::add)) {
        grid = new GraphGrid(columns, Math.min(mostRows, MOST_ROWS_OF_AN_OVERFLOW), true);
        parts.forEach(grid::add);
      }
      grids.add(grid);
      if (grid.ofTheCount == null && grid.rows == 1 && !grid.wraps) {
        break;
      }
    }
    return grids;
  }

  /** Whether all of the part has room for all of its life. */
  private boolean add(List<Layers.Visit> part) {
    IntSummaryStatistics layers = part.stream().mapToInt(Layers.Visit::layer).summaryStatistics();
    int length = layers.getMax() - layers.getMin() + 1;
    wraps |= length > columns;
    Trial best = attempt(part, -layers.getMin(), 0);
    for (int row = 0;
        ofTheCount == null && part.size() <= MOST_TRIED && row <= Math.min(rows, mostRows - 1);
        row++) {
      for (int offset = 0; offset <= Math.max(0, columns - length) && best.price > 0; offset++) {
        Trial trial = attempt(part, offset - layers.getMin(), row);
        best = trial.price < best.price ? trial : best;
      }
    }
    best.tenancies.forEach(
        (node, tenancy) -> {
          tenancies.put(node, tenancy);
          takenOf(tenancy.cell).put(tenancy.firstStep, node.lastStep());
          rows = Math.max(rows, tenancy.cell.row + 1);
        });
    return part.stream()
        .map(Layers.Visit::node)
        .allMatch(
            node ->
                tenancies.containsKey(node) && tenancies.get(node).firstStep == node.firstStep());
  }

  private Trial attempt(List<Layers.Visit> part, int shift, int firstRow) {
    Map<GraphNode, Tenancy> placed = new HashMap<>();
    int price = 0;
    int lowest = rows - 1;
    for (Layers.Visit visit : part) {
      int layer = visit.layer() + shift;
      Layers.Visit anchor = visit.anchor();
      Tenancy beside = anchor == null ? null : placed.get(anchor.node());
      int wanted =
          anchor == null || beside == null
              ? firstRow + layer / columns
              : beside.cell.row + layer / columns - (anchor.layer() + shift) / columns;
      GraphNode node = visit.node();
      Tenancy tenancy =
          freeNear(
              new Cell(layer % columns, wanted),
              node,
              anchor != null && anchor.node().members().get(0).maker().isCombinator());
      price += tenancy == null || tenancy.firstStep > node.firstStep() ? PRICE_OF_HIDING : 0;
      if (tenancy != null) {
        placed.put(node, tenancy);
        takenOf(tenancy.cell).put(tenancy.firstStep, node.lastStep());
        price += anchor == null ? 0 : Math.abs(tenancy.cell.row - wanted);
        lowest = Math.max(lowest, tenancy.cell.row);
      }
    }
    placed.values().forEach(tenancy -> takenOf(tenancy.cell).remove(tenancy.firstStep));
    return new Trial(placed, price + PRICE_OF_A_ROW * (lowest + 1 - rows));
  }

  /**
   * The one that is free soonest, and then the nearest. A combinator's inputs go downwards, so that
   * they stand in their order.
   */
  private @Nullable Tenancy freeNear(Cell wanted, GraphNode node, boolean goesDownwards) {
    Tenancy best = null;
    int nearest = 0;
    for (int row = 0; row < mostRows; row++) {
      Cell cell = new Cell(wanted.column, row);
      Map.Entry<Integer, Integer> earlier = takenOf(cell).floorEntry(node.lastStep());
      int from = Math.max(node.firstStep(), earlier == null ? 0 : earlier.getValue() + 1);
      int distance =
          row >= wanted.row ? row - wanted.row : wanted.row - row + (goesDownwards ? mostRows : 0);
      if (from <= node.lastStep()
          && !cell.equals(ofTheCount)
          && (best == null
              || from < best.firstStep
              || (from == best.firstStep && distance < nearest))) {
        best = new Tenancy(cell, from);
        nearest = distance;
      }
    }
    return best;
  }

  private NavigableMap<Integer, Integer> takenOf(Cell cell) {
    return taken.get(cell.row * columns + cell.column);
  }

  /** A node for which there is never room has none. */
  public Map<GraphNode, Tenancy> tenancies() {
    return tenancies;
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

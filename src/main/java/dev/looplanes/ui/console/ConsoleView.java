package dev.looplanes.ui.console;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.KeyUser;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.races.RacesViewModel;
import dev.looplanes.ui.races.VerdictView;
import java.util.Map;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.collections.ObservableListBase;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The console. Only the rows in view exist as nodes. */
public final class ConsoleView extends Region {
  // These three are multiples of the font size.
  private static final double CHARACTER_WIDTH = 0.602;
  private static final double TAG_AND_MARGINS = 13;
  private static final double ROW_HEIGHT = 1.445;

  private static final double LARGEST_SHARE_OF_NOTES = 0.45;

  /**
   * Scrolling a long list lays it out twice, so it has only the rows in view until seeking rests.
   */
  private static final int ROWS_LISTED_AT_ONCE = 30;

  private final PauseTransition resting = new PauseTransition(Duration.millis(150));
  private final ListView<ConsoleRows.Row> list = new RowList();
  private final NotesView notes;

  public ConsoleView(
      ConsoleViewModel model, RacesViewModel races, Node findings, Commands commands, Words words) {
    Label title = words.label("console.title", "card-title");
    notes = new NotesView(model, words);
    Label ruler = new Label();
    Styles.setShown(ruler, false);

    HBox header =
        Styles.styled(
            new HBox(title, Styles.spacer(), findings, new VerdictView(races, words)),
            "card-header");
    Styles.styled(this, "card", "console").getChildren().addAll(header, list, notes, ruler);

    list.setId("console");
    list.accessibleTextProperty().bind(title.textProperty());
    list.setPlaceholder(words.label("console.empty", "placeholder"));
    list.setCellFactory(view -> new ConsoleCell(model, races, words));
    list.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.Y) {
            Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .ifPresent(row -> model.choose(row, event.getCode() == KeyCode.Y));
          }
        });
    commands.on(
        Command.COPY_OUTPUT,
        () ->
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, model.text())));
    list.setContextMenu(new ContextMenu(commands.item(Command.COPY_OUTPUT)));

    Runnable wrap =
        () -> {
          double width = getWidth() / ruler.getFont().getSize();
          model.wrapAt((int) ((width - TAG_AND_MARGINS) / CHARACTER_WIDTH));
        };
    widthProperty().subscribe(width -> wrap.run());
    ruler
        .fontProperty()
        .subscribe(
            font -> {
              // In whole pixels, which a stylesheet cannot ask for, or hairlines show between the
              // rows.
              list.setFixedCellSize(Math.rint(font.getSize() * ROW_HEIGHT));
              // The list remembers the old heights, and would scroll by them.
              list.refresh();
              Platform.runLater(this::scrollToEnd);
              wrap.run();
            });
    model.page().subscribe(this::show);
    races.told().subscribe(found -> list.refresh());
    model.compared().subscribe((before, pair) -> list.refresh());
    words.onSwitch(list::refresh);
    list.heightProperty().subscribe((before, height) -> Platform.runLater(this::scrollToEnd));
  }

  /** The list is a whole number of rows tall, so that none is cut in half at its top. */
  @Override
  protected void layoutChildren() {
    double top = snappedTopInset();
    Region header = (Region) getChildren().get(0);
    double width = getWidth() - snappedLeftInset() - snappedRightInset();
    if (header.isManaged()) {
      header.resizeRelocate(snappedLeftInset(), top, width, snapSizeY(header.prefHeight(-1)));
      top += header.getHeight();
    }
    double room = Math.max(0, getHeight() - top - snappedBottomInset());
    if (notes.isManaged()) {
      double height = snapSizeY(Math.min(notes.fullHeight(width), room * LARGEST_SHARE_OF_NOTES));
      room -= height;
      notes.resizeRelocate(snappedLeftInset(), top + room, width, height);
    }
    // With a pixel to spare, or a list that is exactly full shows a scroll bar.
    double rows = room - room % list.getFixedCellSize();

    list.resizeRelocate(snappedLeftInset(), top, width, rows + 1);
  }

  private void show(ConsoleViewModel.Page page) {
    if (list.getItems() instanceof Rows shown
        && shown.page.rows().equals(page.rows())
        && shown.page.size() == page.size()) {
      return;
    }
    if (page.size() <= ROWS_LISTED_AT_ONCE) {
      resting.stop();
      showAll(page);
      return;
    }
    int inView = (int) (list.getHeight() / list.getFixedCellSize());
    list.setItems(new Rows(page, Math.max(0, page.size() - inView)));
    resting.setOnFinished(event -> showAll(page));
    resting.playFromStart();
  }

  private void showAll(ConsoleViewModel.Page page) {
    list.setItems(new Rows(page, 0));
    scrollToEnd();
  }

  private void scrollToEnd() {
    // Not scrollTo, which works from estimated heights and stops short of the last row.
    list.layout();
    if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
      flow.setPosition(1);
    }
  }

  /** Once it is reached by Tab, Y asks about the selected row and not about the cursor's step. */
  private static final class RowList extends ListView<ConsoleRows.Row> implements KeyUser {
    @Override
    public boolean uses(KeyCode key) {
      return isFocusVisible()
          && (key == KeyCode.UP
              || key == KeyCode.DOWN
              || key == KeyCode.ENTER
              || (key == KeyCode.Y && !getSelectionModel().isEmpty()));
    }
  }

  /** Equal only to itself, or the list view would compare every row at each change. */
  private static final class Rows extends ObservableListBase<ConsoleRows.Row> {
    private final ConsoleViewModel.Page page;
    private final int first;

    Rows(ConsoleViewModel.Page page, int first) {
      this.page = page;
      this.first = first;
    }

    @Override
    public ConsoleRows.Row get(int index) {
      return page.rows().row(first + index);
    }

    @Override
    public int size() {
      return page.size() - first;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return this == other;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(this);
    }
  }
}

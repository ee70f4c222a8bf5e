package dev.looplanes.ui;

import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Fonts;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.compare.CompareView;
import dev.looplanes.ui.console.ConsoleView;
import dev.looplanes.ui.lanes.Flights;
import dev.looplanes.ui.lanes.LanesView;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.playback.ReasonView;
import dev.looplanes.ui.playback.TransportView;
import dev.looplanes.ui.predict.CardsView;
import dev.looplanes.ui.predict.MarkView;
import dev.looplanes.ui.predict.PollView;
import dev.looplanes.ui.races.ForkView;
import dev.looplanes.ui.timeline.StripView;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.RowConstraints;
import org.jspecify.annotations.Nullable;

/**
 * Where everything goes: code beside lanes, then the reason, then console beside timeline. Each
 * mode puts parts of its own in the place of some of these.
 */
final class Body extends GridPane implements AutoCloseable {
  private static final double CODE_PERCENT = 40;
  private static final int ROWS = 3;

  private final Workspace workspace;
  private final Words words;
  private final Fonts fonts;
  private final Region code;
  private final List<Node> player;
  private final StripView timeline;

  /** Those of a mode are built when it is first entered. The last of them takes the keys. */
  private final Map<Mode, List<Node>> ownParts = new EnumMap<>(Mode.class);

  private @Nullable CompareView comparison;

  Body(
      Workspace workspace,
      Region code,
      Flights flights,
      Commands commands,
      Words words,
      Fonts fonts) {
    this.workspace = workspace;
    this.words = words;
    this.fonts = fonts;
    this.code = code;
    timeline = timeline();
    LanesView lanes = new LanesView(workspace.lanes, workspace.asking, commands, words, flights);
    Node controls = controls(commands);
    Node console = yielding(new ConsoleView(workspace.console, workspace.races, words));
    player = List.of(lanes, controls, console);

    Styles.styled(this, "body");
    getColumnConstraints().addAll(column(CODE_PERCENT), column(100 - CODE_PERCENT));
    RowConstraints rest = new RowConstraints();
    rest.setVgrow(Priority.ALWAYS);
    getRowConstraints().addAll(new RowConstraints(), new RowConstraints(), rest);
    addRow(0, yielding(code), lanes);
    add(controls, 0, 1, 2, 1);
    add(console, 0, 2);
    workspace.mode.subscribe(this::show);
  }

  private StripView timeline() {
    StripView strip =
        new StripView(workspace.playback.moment(), workspace.races.mark(), words, fonts);
    strip.enableCursor(workspace.playback::goTo, workspace.asking::aboutWhatRuns);
    strip.setId("timeline");
    strip.setAccessibleText(words.get("timeline.name"));
    strip.setFocusTraversable(true);
    return Styles.styled(strip, "card", "timeline");
  }

  private Node controls(Commands commands) {
    PlaybackViewModel playback = workspace.playback;
    ReasonView reason = new ReasonView(playback, words);
    ForkView fork = new ForkView(workspace.races, commands);
    Runnable choose =
        () -> {
          boolean atFork =
              workspace.races.isAtAFork().getValue() && playback.aside().getValue() == null;
          Styles.setShown(fork, atFork);
          Styles.setShown(reason, !atFork);
        };
    workspace.races.isAtAFork().subscribe(atFork -> choose.run());
    playback.aside().subscribe(aside -> choose.run());
    Stream.of(reason, fork).forEach(text -> HBox.setHgrow(text, Priority.ALWAYS));
    return Styles.styled(
        new HBox(new TransportView(playback, commands, words), reason, fork), "card", "playback");
  }

  private void show(Mode mode) {
    List<Node> own = ownParts.computeIfAbsent(mode, this::build);
    for (Node part : getChildren()) {
      Styles.setShown(
          part,
          part.equals(code) || own.contains(part) || (mode.showsTheRun() && player.contains(part)));
    }
    setRowSpan(code, mode == Mode.GUESSING ? ROWS : 1);
  }

  private List<Node> build(Mode mode) {
    return switch (mode) {
      case PLAYING -> List.of(fill(timeline, 1, 2, 1, 1));
      case GUESSING -> List.of(fill(new CardsView(workspace.predict, words), 1, 0, 1, ROWS));
      case MARKED -> List.of(fill(new MarkView(workspace.predict, words), 1, 2, 1, 1));
      case ASKING_THE_CLASS ->
          List.of(fill(new PollView(workspace.classroom, workspace.races, words), 1, 2, 1, 1));
      case COMPARING -> {
        CompareView view = new CompareView(workspace.compare, words, fonts);
        comparison = view;
        add(view.outputs(), 1, 0);
        add(view.difference(), 0, 1, 2, 1);
        yield List.of(view.outputs(), fill(view.timelines(), 0, 2, 2, 1), view.difference());
      }
    };
  }

  private Node fill(Region part, int column, int row, int columns, int rows) {
    add(yielding(part), column, row, columns, rows);

    return part;
  }

  void focusOutsideTheCode() {
    List<Node> own = ownParts.computeIfAbsent(workspace.mode.getValue(), this::build);
    own.get(own.size() - 1).requestFocus();
  }

  @Override
  public void close() {
    timeline.close();
    if (comparison != null) {
      comparison.close();
    }
  }

  /** It takes the room that its neighbours leave, whatever it holds. */
  private static Region yielding(Region region) {
    region.setMinSize(0, 0);
    region.setPrefSize(0, 0);
    return region;
  }

  private static ColumnConstraints column(double percent) {
    ColumnConstraints column = new ColumnConstraints();
    column.setPercentWidth(percent);
    return column;
  }
}

package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.lessons.Lesson;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.SentenceView;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.Dialogs;
import dev.looplanes.ui.files.ScriptedDialogs;
import dev.looplanes.ui.run.RunStatus;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

/** Opens the real window for each test, and fails the test if JavaFX logs a warning. */
abstract class WindowRig {
  private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

  private static final int PATIENCE_SECONDS = 30;

  @TempDir Path folder;
  final FxRobot robot = new FxRobot();
  final ScriptedDialogs dialogs = new ScriptedDialogs();
  Stage stage;
  MainWindow window;

  private final List<String> warnings = Collections.synchronizedList(new ArrayList<>());
  private final Handler warningsKeeper =
      new Handler() {
        @Override
        public void publish(LogRecord entry) {
          if (entry.getLevel().intValue() >= Level.WARNING.intValue()) {
            warnings.add(entry.getMessage());
          }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
      };

  @BeforeEach
  void start() throws TimeoutException {
    ToolkitWarnings.silence();
    FxToolkit.registerPrimaryStage();
    TOOLKIT_LOG.addHandler(warningsKeeper);
    // Before the views are in the scene, so that the course's first lesson is never laid out.
    openWindow(folder.resolve("state"), () -> openRevealed(FixedLessons.named("tour")));
    await(() -> assertThat(text(".reason-count")).endsWith("1 of 31"));
  }

  @AfterEach
  void stop() throws Throwable {
    closeWindow();
    TOOLKIT_LOG.removeHandler(warningsKeeper);
    WaitForAsyncUtils.checkException();
    assertThat(warnings).isEmpty();
  }

  void openWindow(Path state) {
    openWindow(state, () -> {});
    await(() -> assertThat(text(".reason-count")).matches("\\S+ 1\\D.*"));
  }

  private void openWindow(Path state, Runnable atOnce) {
    onUi(
        () -> {
          stage = new Stage();
          window =
              new MainWindow(
                  stage,
                  new Simulation(),
                  state,
                  dialogs,
                  new Words(Locale.ENGLISH),
                  view -> {
                    stage.setX(0);
                    stage.setY(0);
                    stage.setWidth(1280);
                    stage.setHeight(720);
                    stage.show();
                    stage.requestFocus();
                  });
          atOnce.run();
        });
    robot.targetWindow(stage);
  }

  void closeWindow() {
    onUi(
        () -> {
          stage.close();
          window.close();
        });
  }

  void onUi(Runnable action) {
    WaitForAsyncUtils.waitForAsyncFx(TimeUnit.SECONDS.toMillis(PATIENCE_SECONDS), action);
  }

  <T> T read(Callable<T> value) {
    return WaitForAsyncUtils.waitForAsyncFx(TimeUnit.SECONDS.toMillis(PATIENCE_SECONDS), value);
  }

  /** Tries the assertions on the UI thread until they hold. */
  void await(Runnable assertions) {
    long deadline =
        System.nanoTime()
            + Duration.ofSeconds(Integer.getInteger("patience", PATIENCE_SECONDS)).toNanos();
    for (AssertionError failure = attempt(assertions);
        failure != null;
        failure = attempt(assertions)) {
      if (System.nanoTime() > deadline) {
        throw failure;
      }
      WaitForAsyncUtils.sleep(20, TimeUnit.MILLISECONDS);
    }
  }

  private AssertionError attempt(Runnable assertions) {
    return read(
        () -> {
          stage.getScene().getRoot().applyCss();
          stage.getScene().getRoot().layout();
          try {
            assertions.run();
            return null;
          } catch (AssertionError failure) {
            return failure;
          }
        });
  }

  CodeArea editor() {
    return (CodeArea) stage.getScene().lookup("#code");
  }

  /** Replaces the program, as pasting over it would. */
  void paste(String program) {
    onUi(() -> editor().replaceText(program));
  }

  /** Pastes a program, and waits for its run. */
  void load(String program) {
    paste(program);
    awaitRun();
  }

  /** Opens one of the {@link FixedLessons} with its whole run in view, and waits for that. */
  void openLesson(String id) {
    dialogs.choice = Dialogs.Choice.DISCARD;
    onUi(() -> openRevealed(FixedLessons.named(id)));
    awaitRun();
  }

  /** Opens a lesson as a learner does, with its question open, and waits for its run. */
  void ask(Lesson lesson) {
    dialogs.choice = Dialogs.Choice.DISCARD;
    onUi(() -> window.workspace().files.open(lesson));
    awaitRun();
  }

  private void openRevealed(Lesson lesson) {
    window.workspace().files.open(lesson);
    window.workspace().question.reveal();
  }

  /** Opens the best match through the lesson browser. */
  void searchForLesson(String query) {
    click("#lessons");
    await(() -> assertThat(robot.lookup("#lesson-search").query().isFocused()).isTrue());
    onUi(() -> robot.lookup("#lesson-search").queryAs(TextField.class).setText(query));
    press(KeyCode.ENTER);
  }

  /** Puts the cards in order with the arrow keys and the digits, and hands them in. */
  void arrange(String... wanted) {
    await(() -> assertThat(texts(".guess-card .printed")).containsExactlyInAnyOrder(wanted));
    for (int place = 0; place < wanted.length; place++) {
      int from = read(() -> texts(".guess-card .printed")).indexOf(wanted[place]);
      int selected =
          read(() -> shown(".guess-card").indexOf(shownIn("selected", ".guess-card").get(0)));
      for (int moves = Math.abs(from - selected); moves > 0; moves--) {
        press(from < selected ? KeyCode.UP : KeyCode.DOWN);
      }
      press(KeyCode.valueOf("DIGIT" + (place + 1)));
    }
    press(KeyCode.ENTER);
  }

  void resize(int width, int height) {
    onUi(
        () -> {
          stage.setFullScreen(false);
          stage.setWidth(width);
          stage.setHeight(height);
        });
    await(
        () ->
            assertThat(new double[] {stage.getScene().getWidth(), stage.getScene().getHeight()})
                .containsExactly(width, height));
  }

  int step() {
    return window.workspace().playback.moment().get().index();
  }

  void awaitRun() {
    await(
        () -> assertThat(window.workspace().run.status().get()).isInstanceOf(RunStatus.Done.class));
  }

  void click(String selector) {
    await(() -> assertThat(shown(selector)).as(selector).anyMatch(node -> !node.isDisabled()));
    robot.clickOn(read(() -> shown(selector).get(0)), Motion.DIRECT);
  }

  void press(KeyCode... keys) {
    robot.push(keys);
  }

  /** Sends the command's key straight to the scene, which is many times quicker than the robot. */
  void strike(Command command) {
    KeyCodeCombination key = command.keys(false).get(0);
    boolean shift = key.getShift() == KeyCombination.ModifierValue.DOWN;
    boolean shortcut = key.getShortcut() == KeyCombination.ModifierValue.DOWN;
    boolean meta = shortcut && System.getProperty("os.name").startsWith("Mac");
    onUi(
        () ->
            Stream.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)
                .map(
                    type ->
                        new KeyEvent(
                            type, "", "", key.getCode(), shift, shortcut && !meta, false, meta))
                .forEach(stage.getScene().getRoot()::fireEvent));
  }

  /** The nodes that match and can be seen, from the top down and then from the left. */
  List<Node> shown(String selector) {
    return stage.getScene().getRoot().lookupAll(selector).stream()
        .filter(WindowRig::isShown)
        .sorted(
            Comparator.<Node>comparingDouble(node -> node.localToScene(0, 0).getY())
                .thenComparingDouble(node -> node.localToScene(0, 0).getX()))
        .toList();
  }

  List<String> texts(String selector) {
    return shown(selector).stream()
        .map(
            node ->
                node instanceof SentenceView sentence
                    ? sentence.text()
                    : node instanceof Text piece ? piece.getText() : ((Labeled) node).getText())
        .toList();
  }

  String text(String selector) {
    return String.join("\n", texts(selector));
  }

  /** A selector cannot ask for a pseudo-class here. */
  List<Node> shownIn(String state, String selector) {
    return shown(selector).stream()
        .filter(node -> node.getPseudoClassStates().contains(PseudoClass.getPseudoClass(state)))
        .toList();
  }

  static boolean isShown(Node node) {
    return node == null || (node.isVisible() && isShown(node.getParent()));
  }
}

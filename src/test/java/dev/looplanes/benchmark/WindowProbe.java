package dev.looplanes.benchmark;

import static dev.looplanes.benchmark.Samples.report;

import dev.looplanes.cli.Main;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;

/** Drives the real window by its keys and its timeline, and prints what that costs. */
public final class WindowProbe {
  private static final int FRAMES = Integer.getInteger("frames", 300);
  private static final int CYCLES = 1000;
  private static final int IDLE_SECONDS = 10;
  private static final int PATIENCE_MILLIS = 30_000;
  private static final int SEEKS_OF_PATIENCE = 240;

  private final Scene scene;
  private final Map<String, Node> found = new HashMap<>();
  private final Random random = new Random(1);

  private WindowProbe(Scene scene) {
    this.scene = scene;
  }

  public static void main(String[] arguments) {
    Window.getWindows()
        .addListener(
            new ListChangeListener<Window>() {
              @Override
              public void onChanged(Change<? extends Window> opened) {
                opened.getList().removeListener(this);
                Scene scene = opened.getList().get(0).getScene();
                new Thread(() -> new WindowProbe(scene).measure(arguments[0])).start();
              }
            });
    Main.main(new String[] {arguments[1]});
  }

  private void measure(String row) {
    try {
      awaitTheRun();
      switch (row) {
        case "jump" -> jumpOnBothAxes();
        case "frames" -> playScrubAndRest();
        default -> editAndRun();
      }
      Runtime.getRuntime().halt(0);
    } catch (InterruptedException | RuntimeException e) {
      System.err.println(e);
      Runtime.getRuntime().halt(1);
    }
  }

  /** Until the verdict is up, and a second more, as someone would take to reach for a key. */
  private void awaitTheRun() throws InterruptedException {
    long asked = System.nanoTime();
    BooleanSupplier isUp =
        () -> scene.getRoot().lookupAll("#verdict").stream().anyMatch(Node::isVisible);
    while (!CompletableFuture.supplyAsync(isUp::getAsBoolean, Platform::runLater).join()
        && Samples.millisSince(asked) < PATIENCE_MILLIS) {
      Thread.sleep(200);
    }
    Thread.sleep(1000);
  }

  /** Only while it plays, so that no idle frames flatter it. */
  private void printPlay(String what) {
    Button play = (Button) lookUpOnUi("#play");
    String paused = play.getText();
    printFrames(
        what,
        frame -> frame < 2 || !play.getText().equals(paused),
        frame -> {
          if (frame == 0) {
            press(KeyCode.HOME, KeyCode.SPACE);
          }
        });
  }

  private void playScrubAndRest() throws InterruptedException {
    onUi(() -> press(KeyCode.PLUS, KeyCode.PLUS));
    printPlay("the first play, at 4×: ");
    printPlay("the second play, at 4×: ");
    printFrames(
        "scrubbing: ",
        frame -> frame < FRAMES,
        frame -> pressTimeline(Math.abs(frame % 120 - 60) / 60.0));

    onUi(() -> press(KeyCode.HOME));
    // The compiler is still at work for a while.
    Thread.sleep(Duration.ofSeconds(IDLE_SECONDS).toMillis());
    Duration before = processTime();
    Thread.sleep(Duration.ofSeconds(IDLE_SECONDS).toMillis());
    report("idle: %d ms of CPU in %d s", processTime().minus(before).toMillis(), IDLE_SECONDS);
  }

  private static Duration processTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }

  /** The UI thread's CPU time from each pulse to the next: events, styles, layout and hand-over. */
  private static void printFrames(String what, IntPredicate goesOn, IntConsumer eachFrame) {
    Samples frames = new Samples();
    CompletableFuture<Samples> done = new CompletableFuture<>();
    onUi(
        () ->
            new AnimationTimer() {
              private long last;

              @Override
              public void handle(long now) {
                long used = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                if (last != 0) {
                  frames.add((used - last) / 1e6);
                }
                last = used;
                if (!goesOn.test(frames.count())) {
                  stop();
                  done.complete(frames);
                } else {
                  eachFrame.accept(frames.count());
                }
              }
            }.start());
    done.join();
    report(
        "%s%d frames, median %.1f ms, 95th percentile %.1f ms, longest %.0f ms",
        what, frames.count(), frames.median(), frames.percentile(95), frames.percentile(100));
  }

  /** The timeline of a long run is laid out in the background, and takes no seek until then. */
  private void awaitSeeking() throws InterruptedException {
    Set<String> reached = new HashSet<>();
    for (int tries = 0; reached.size() < 8; tries++) {
      if (tries == SEEKS_OF_PATIENCE) {
        throw new IllegalStateException("The seeks reached only " + reached);
      }
      onUi(
          () -> {
            jump();
            reached.add(((Label) scene.lookup(".reason-count")).getText());
          });
      Thread.sleep(250);
    }
  }

  private void jumpOnBothAxes() throws InterruptedException {
    awaitSeeking();
    printJumps("in order: ");
    onUi(() -> press(KeyCode.X));
    Thread.sleep(1000);
    onUi(found::clear);
    awaitSeeking();
    printJumps("to scale: ");
  }

  /** Each frame has a seek, and the count of steps reached shows that the seeks did land. */
  private void printJumps(String what) {
    Label position = (Label) lookUpOnUi(".reason-count");
    Set<String> reached = new HashSet<>();
    printFrames(
        what,
        frame -> frame < FRAMES,
        frame -> {
          jump();
          reached.add(position.getText());
        });
    report("  %d different steps were reached", reached.size());
  }

  /** Remembered, since a search of the whole scene would count as part of the frame. */
  private Node find(String selector) {
    return found.computeIfAbsent(selector, scene::lookup);
  }

  private void jump() {
    ScrollBar scroll = (ScrollBar) find(".strip .scroll-bar");
    scroll.setValue(random.nextDouble() * scroll.getMax());
    pressTimeline(random.nextDouble());
  }

  private void editAndRun() throws InterruptedException {
    CodeArea editor = (CodeArea) lookUpOnUi(".code-area");
    onUi(
        () -> {
          press(KeyCode.END);
          editor.insertText(0, "process.on('exit', () => console.log(1000 + 0));\n");
        });
    StringBuilder heaps = new StringBuilder();
    for (int cycle = 1; cycle <= CYCLES; cycle++) {
      String number = String.valueOf(cycle);
      String printed = String.valueOf(1000 + cycle);
      onUi(
          () -> {
            editor.replaceText(
                editor.getText().indexOf("+ ") + 2, editor.getText().indexOf("));"), number);
            // A new module system runs at once, with no pause for typing.
            press(KeyCode.F4);
          });
      long asked = System.nanoTime();
      while (!CompletableFuture.supplyAsync(() -> isInConsole(printed), Platform::runLater)
          .join()) {
        if (Samples.millisSince(asked) > PATIENCE_MILLIS) {
          throw new IllegalStateException("The console never showed " + printed);
        }
        Thread.sleep(5);
      }
      if (cycle % (CYCLES / 5) == 0) {
        // The history of undo is meant to grow.
        onUi(() -> editor.getUndoManager().forgetHistory());
        Thread.sleep(1000);
        System.gc();
        heaps
            .append(" ")
            .append(ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 10);
      }
    }
    report("live heap in KB after each fifth of %d edit-and-run cycles:%s", CYCLES, heaps);
  }

  private boolean isInConsole(String line) {
    return scene.getRoot().lookupAll(".console .label").stream()
        .anyMatch(label -> ((Label) label).getText().equals(line));
  }

  private void pressTimeline(double share) {
    Node canvas = find(".strip Canvas");
    Bounds bounds = canvas.getLayoutBounds();
    Point2D at = canvas.localToScene(bounds.getWidth() * (0.15 + 0.8 * share), bounds.getCenterY());
    canvas.fireEvent(
        new MouseEvent(
            MouseEvent.MOUSE_DRAGGED,
            at.getX(),
            at.getY(),
            0,
            0,
            MouseButton.PRIMARY,
            1,
            false,
            false,
            false,
            false,
            true,
            false,
            false,
            false,
            false,
            false,
            null));
  }

  private void press(KeyCode... keys) {
    for (KeyCode key : keys) {
      scene
          .getFocusOwner()
          .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false));
    }
  }

  /** The scene changes under a search from any other thread. */
  private Node lookUpOnUi(String selector) {
    return CompletableFuture.supplyAsync(() -> scene.lookup(selector), Platform::runLater).join();
  }

  private static void onUi(Runnable action) {
    CompletableFuture.runAsync(action, Platform::runLater).join();
  }
}

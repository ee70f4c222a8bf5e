package dev.looplanes.ui.common;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Control;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Joins each command to what it does, so that its button and its keys cannot disagree. */
public final class Commands {
  private static final Duration TOOLTIP_DELAY = Duration.millis(400);

  private final Map<Command, Runnable> actions = new EnumMap<>(Command.class);
  private final Map<Command, BooleanSupplier> conditions = new EnumMap<>(Command.class);
  private final Words words;

  public Commands(Words words) {
    this.words = words;
  }

  public void on(Command command, Runnable action) {
    actions.put(command, action);
  }

  /** While it does not apply, its keys are left to whatever has the focus. */
  public void on(Command command, Runnable action, BooleanSupplier applies) {
    on(command, action);
    conditions.put(command, applies);
  }

  public void run(Command command) {
    requireNonNull(actions.get(command), command.name()).run();
  }

  public Optional<Command> matching(KeyEvent event, boolean typing) {
    return actions.keySet().stream()
        .filter(command -> command.keys(typing).stream().anyMatch(key -> key.match(event)))
        .filter(command -> conditions.getOrDefault(command, () -> true).getAsBoolean())
        .findFirst();
  }

  public String nameOf(Command command) {
    return words.get(Words.key("command", command));
  }

  public String keyOf(Command command) {
    return display(command.keys(false).get(0));
  }

  /** The first of its keys, and the first that works in the editor if that is another. */
  public List<String> keysOf(Command command) {
    return Stream.of(false, true)
        .flatMap(typing -> command.keys(typing).stream().limit(1))
        .map(this::display)
        .distinct()
        .toList();
  }

  public MenuItem item(Command command) {
    MenuItem item = named(new MenuItem(), command);
    item.setOnAction(event -> run(command));
    return item;
  }

  /** Makes the command flip the setting, and gives the item that shows it. */
  public MenuItem toggle(Command command, BooleanProperty setting) {
    on(command, () -> setting.set(!setting.get()));
    CheckMenuItem item = named(new CheckMenuItem(), command);
    item.selectedProperty().bindBidirectional(setting);
    return item;
  }

  private <I extends MenuItem> I named(I item, Command command) {
    item.setId("menu-" + Styles.nameOf(command));
    // A plain letter as an accelerator would also fire while the user types.
    boolean accelerated = command.keys(true).contains(command.keys(false).get(0));
    item.setAccelerator(accelerated ? command.keys(false).get(0) : null);
    item.textProperty().bind(words.live(() -> accelerated ? nameOf(command) : describe(command)));
    return item;
  }

  /** A button that shows its name. */
  public Button button(Command command, @Nullable Icon icon) {
    Node graphic = icon == null ? null : icon.node();
    Button button = Styles.rigid(words.on(new Button("", graphic), Words.key("command", command)));
    button.setId(Styles.nameOf(command));
    button.setOnAction(event -> run(command));
    explain(button, command);
    return button;
  }

  public Button iconButton(Command command, Icon icon) {
    Button button = Styles.styled(button(command, icon), "icon-only");
    button.accessibleTextProperty().bind(button.textProperty());
    return button;
  }

  /** Its name and its key, and the key to use in the editor if that is another. */
  public String describe(Command command) {
    return describe(command, command);
  }

  /** For a command that goes by another in the editor. */
  public String describe(Command command, Command inEditor) {
    String key = keyOf(command);
    String typed = inEditor.keys(true).stream().map(this::display).findFirst().orElse(key);
    return typed.equals(key)
        ? words.get("keys.single", nameOf(command), key)
        : words.get("keys.both", nameOf(command), key, typed);
  }

  public void explain(Control control, Command command) {
    explain(control, words.live(() -> describe(command)));
  }

  public static void explain(Control control, ObservableValue<String> text) {
    Tooltip tooltip = new Tooltip();
    tooltip.textProperty().bind(text);
    tooltip.setShowDelay(TOOLTIP_DELAY);
    tooltip.setShowDuration(Duration.INDEFINITE);
    control.setTooltip(tooltip);
  }

  /** JavaFX shows these four as symbols that few people know. */
  private String display(KeyCodeCombination key) {
    return switch (key.getCode()) {
      case SPACE -> words.get("keys.space");
      case HOME -> words.get("keys.home");
      case END -> words.get("keys.end");
      case ENTER -> key.getDisplayText().replace("↵", words.get("keys.enter"));
      default -> key.getDisplayText();
    };
  }
}

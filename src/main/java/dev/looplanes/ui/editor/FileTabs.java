package dev.looplanes.ui.editor;

import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.KeyUser;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.AddedFiles;
import dev.looplanes.ui.files.AddedFilesMenu;
import dev.looplanes.ui.files.OpenFile;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.util.Subscription;

/** A tab for each of the program's files, if it has several. The arrow keys move among them. */
public final class FileTabs extends HBox implements KeyUser {
  private final EditorViewModel model;
  private final AddedFiles added;
  private final Runnable enterTheCode;
  private final Words words;
  private final HBox row = Styles.styled(new HBox(), "file-row");
  private final Pane viewport = new Pane(row);
  private final Map<OpenFile, Label> tabs = new HashMap<>();
  private final MenuButton overflow = Styles.rigid(new MenuButton());
  private Subscription subscriptions = Subscription.EMPTY;

  public FileTabs(EditorViewModel model, AddedFiles added, Runnable enterTheCode, Words words) {
    this.model = model;
    this.added = added;
    this.enterTheCode = enterTheCode;
    this.words = words;
    Styles.styled(this, "file-tabs").setId("file-tabs");
    setMinHeight(USE_PREF_SIZE);
    setFocusTraversable(true);
    setAccessibleRole(AccessibleRole.TAB_PANE);
    setOnKeyPressed(this::pressed);
    model.document().files().subscribe(this::list);
    model.document().shownProperty().subscribe((before, file) -> markShown());
    words.onSwitch(this::list);
    list();
  }

  private void build() {
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(viewport.widthProperty());
    clip.heightProperty().bind(viewport.heightProperty());
    viewport.setClip(clip);
    viewport.setMinWidth(0);
    viewport.setOnScroll(
        event -> scrollTo(row.getTranslateX() + event.getDeltaX() + event.getDeltaY()));
    Stream.of(viewport.widthProperty(), row.widthProperty())
        .forEach(width -> width.subscribe((before, now) -> Platform.runLater(this::bringIntoView)));
    Button add = Styles.rigid(new Button("+"));
    add.setId("add-file");
    add.setOnAction(event -> added.add());
    overflow.setId("all-files");
    overflow.setOnShowing(
        event ->
            overflow.getItems().setAll(model.document().files().stream().map(this::item).toList()));
    // A menu with no items does not open.
    overflow.getItems().add(new MenuItem());
    Styles.setShown(overflow, false);
    name(add, "files.add");
    name(overflow, "files.all");
    getChildren().addAll(viewport, overflow, add);
  }

  private void name(Control control, String key) {
    control.accessibleTextProperty().bind(words.live(key));
    Commands.explain(control, words.live(key));
  }

  private MenuItem item(OpenFile file) {
    MenuItem item = new MenuItem(file.name().get());
    item.setMnemonicParsing(false);
    item.setOnAction(event -> model.document().shownProperty().set(file));
    return item;
  }

  private void list() {
    Styles.setShown(this, model.hasSeveralFiles());
    subscriptions.unsubscribe();
    subscriptions = Subscription.EMPTY;
    tabs.clear();
    if (isVisible() && getChildren().isEmpty()) {
      build();
    }
    row.getChildren()
        .setAll(
            model.document().files().stream().filter(file -> isVisible()).map(this::tab).toList());
    markShown();
  }

  private Label tab(OpenFile file) {
    Label tab = Styles.rigid(Styles.label("", "file-tab"));
    tab.setAccessibleRole(AccessibleRole.TAB_ITEM);

    Commands.explain(tab, words.live(file.isGenerated() ? "files.generated" : "files.turn"));
    Runnable name =
        () -> {
          boolean unsaved = file.unsaved().get();
          tab.setText(file.name().get() + (unsaved ? " •" : ""));
          tab.setAccessibleText(
              file.name().get() + (unsaved ? ", " + words.get("file.unsaved") : ""));
        };
    name.run();
    subscriptions =
        Subscription.combine(
            subscriptions,
            file.name().subscribe((before, now) -> name.run()),
            file.unsaved().subscribe((before, now) -> name.run()));
    tab.setOnMousePressed(event -> model.document().shownProperty().set(file));
    tab.setOnMouseClicked(
        event -> {
          if (event.getClickCount() == 2) {
            Platform.runLater(added::renameShown);
          }
        });
    tab.setOnContextMenuRequested(
        event ->
            new ContextMenu(AddedFilesMenu.items(added, words).toArray(MenuItem[]::new))
                .show(getScene().getWindow(), event.getScreenX(), event.getScreenY()));
    tabs.put(file, tab);
    return tab;
  }

  private void markShown() {
    OpenFile shown = model.document().shownProperty().get();
    tabs.forEach((file, tab) -> Styles.setState(tab, "selected", file.equals(shown)));
    setAccessibleText(words.get("files.tabs", shown.name().get()));
    bringIntoView();
  }

  private void bringIntoView() {
    Label tab = tabs.get(model.document().shownProperty().get());
    if (tab != null) {
      Styles.setShown(overflow, row.getWidth() > viewport.getWidth() + 1);
      double left = tab.getLayoutX();
      scrollTo(
          Math.max(
              -left, Math.min(row.getTranslateX(), viewport.getWidth() - left - tab.getWidth())));
    }
  }

  private void scrollTo(double offset) {
    row.setTranslateX(Math.min(0, Math.max(offset, viewport.getWidth() - row.getWidth())));
  }

  @Override
  public boolean uses(KeyCode key) {
    return Set.of(KeyCode.LEFT, KeyCode.RIGHT, KeyCode.ENTER, KeyCode.F2, KeyCode.DELETE)
        .contains(key);
  }

  private void pressed(KeyEvent event) {
    if (!isFocused() || !uses(event.getCode())) {
      return;
    }
    event.consume();
    switch (event.getCode()) {
      case LEFT -> model.showNeighbour(-1);
      case RIGHT -> model.showNeighbour(1);
      case F2 -> Platform.runLater(added::renameShown);
      case DELETE -> Platform.runLater(added::removeShown);
      default -> enterTheCode.run();
    }
  }
}

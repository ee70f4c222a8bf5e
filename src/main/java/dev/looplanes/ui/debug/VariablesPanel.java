package dev.looplanes.ui.debug;

import dev.looplanes.analysis.Moment;
import dev.looplanes.narration.Names;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.snapshot.Activation;
import dev.looplanes.trace.snapshot.Slot;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The calls at the cursor, beside the variables of the one that is chosen. */
final class VariablesPanel extends StackPane {
  /** The call is absent in the row that lists more. */
  private record CallRow(@Nullable Activation call, String name, String where) {}

  private final Words words;
  private final PanelList<CallRow> calls;
  private final PanelList<VariableRow> variables;
  private final Label nothing = Styles.label("", "placeholder");

  /** Set while the lists are filled, when a change of selection is not the user's. */
  private boolean isFilling;

  VariablesPanel(VariablesViewModel model, Words words) {

    this.words = words;
    calls =
        new PanelList<>(
            VariablesPanel::partsOf,
            row -> row.name + " " + row.where,
            row -> row.call == null,
            row -> model.listMoreCalls());
    calls.setId("calls");
    calls.accessibleTextProperty().bind(words.live("debug.calls"));
    calls
        .getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            row -> {
              if (!isFilling && row != null && row.call != null) {
                model.choose(row.call);
              }
            });
    variables =
        new PanelList<>(
            this::partsOf,
            this::describe,
            row -> row.slot() == null || row.hasMembers(),
            model::toggle);
    variables.setId("slots");
    variables.accessibleTextProperty().bind(words.live("debug.variables"));
    nothing.setWrapText(true);
    variables.setPlaceholder(nothing);

    HBox.setHgrow(variables, Priority.ALWAYS);
    HBox lists = new HBox(calls, variables);
    lists.setMinSize(0, 0);
    calls.prefWidthProperty().bind(widthProperty().multiply(0.36));
    calls.minWidthProperty().bind(calls.prefWidthProperty());
    Styles.styled(this, "variables-panel").getChildren().add(lists);
    model.showing().subscribe(this::show);
    words.onSwitch(() -> show(model.showing().getValue()));
  }

  @Override
  public void requestFocus() {
    variables.requestFocus();
  }

  private void show(VariablesViewModel.Showing showing) {
    isFilling = true;
    if (showing instanceof VariablesViewModel.Calls now) {
      List<CallRow> rows = rowsOf(now);
      if (!rows.equals(calls.getItems())) {
        calls.show(rows);
      }
      calls.reveal(now.chosen() == null ? -1 : now.calls().indexOf(now.chosen()));
      variables.show(now.rows());
      nothing.setText(words.get(now.calls().isEmpty() ? "debug.noCalls" : "debug.noVariables"));
    } else {
      calls.getItems().clear();
      variables.getItems().clear();
      nothing.setText(
          words.get(
              showing instanceof VariablesViewModel.Looking
                  ? "debug.looking"
                  : "debug.unavailable"));
    }
    isFilling = false;
  }

  private List<CallRow> rowsOf(VariablesViewModel.Calls now) {
    Names names = words.narrator().names(now.moment().trace());
    List<CallRow> rows = new ArrayList<>();
    for (Activation call : now.calls()) {
      String line = String.valueOf(call.frame().at().line());
      rows.add(
          new CallRow(
              call, nameOf(call, now.moment(), names), words.get(keyOf(call.place()), line)));
    }
    if (now.leftOut() > 0) {
      rows.add(new CallRow(null, "", words.get("debug.more", now.leftOut())));
    }
    return rows;
  }

  /** The file goes by the name that the stage has for it. */
  private static String nameOf(Activation call, Moment now, Names names) {
    Task running = now.state().running();
    return running != null
            && running.kind().isEntry()
            && call.place().equals(new Activation.OnStack(0))
        ? names.of(running)
        : names.of(call.frame());
  }

  private static String keyOf(Activation.Place place) {
    if (place instanceof Activation.Left) {
      return "debug.leftAt";
    }
    return place instanceof Activation.Paused ? "debug.pausedAt" : "debug.line";
  }

  private static List<Node> partsOf(CallRow row) {
    Label where = Styles.rigid(Styles.label(row.where, "row-note"));
    return row.call == null
        ? List.of(where)
        : List.of(Styles.label(row.name, "row-code"), Styles.spacer(), where);
  }

  private List<Node> partsOf(VariableRow row) {
    Label indent = Styles.rigid(Styles.label("  ".repeat(row.depth()), "row-code"));
    Node arrow = Styles.styled(Icon.MORE.node(), "disclosure");
    arrow.setVisible(row.hasMembers());
    arrow.setRotate(row.isExpanded() ? 0 : -90);
    Slot slot = row.slot();
    if (slot == null) {
      return List.of(indent, arrow, Styles.label(describe(row), "row-note"));
    }
    Label value =
        Styles.label(slot.kind() == Slot.Kind.ACCESSOR ? "" : "= " + slot.value(), "row-code");
    // It alone gives way, however long it is.
    value.setMinWidth(0);
    value.setPrefWidth(0);
    value.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(value, Priority.ALWAYS);
    Label name = Styles.label(slot.name(), "row-code", "slot-name");
    return List.of(
        indent, arrow, name, value, Styles.rigid(Styles.label(noteOn(slot), "row-note")));
  }

  private String noteOn(Slot slot) {
    return switch (slot.kind()) {
      case LOCAL, MEMBER -> "";
      case CLOSURE -> words.get("debug.closure");
      case GLOBAL -> words.get("debug.global");
      case ACCESSOR -> words.get("debug.accessor");
    };
  }

  private String describe(VariableRow row) {
    Slot slot = row.slot();
    if (slot == null) {
      return words.get("debug.more", row.leftOut());
    }
    String state =
        row.hasMembers() ? words.get(row.isExpanded() ? "debug.expanded" : "debug.collapsed") : "";
    return String.join(" ", slot.name(), "=", slot.value(), noteOn(slot), state).strip();
  }
}

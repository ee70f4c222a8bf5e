package dev.looplanes.ui.ask;

import dev.looplanes.analysis.why.WhyQuestion;
import dev.looplanes.narration.WhyAnswer;
import dev.looplanes.ui.common.KeyUser;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.EnumMap;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The questions that apply, and the chain of sentences that answers the chosen one. */
final class WhyView extends VBox {
  private final WhyViewModel model;
  private final Map<WhyQuestion, ToggleButton> tabs = new EnumMap<>(WhyQuestion.class);
  private final Label hint;
  private final SplitBar bar = new SplitBar();
  private final ListView<WhyAnswer.Line> chain = new Chain();

  /**
   * It takes its keys from stepping however it got the focus, since opening the panel gives it
   * that.
   */
  private static final class Chain extends ListView<WhyAnswer.Line> implements KeyUser {
    @Override
    public boolean uses(KeyCode key) {
      return key == KeyCode.UP || key == KeyCode.DOWN || key == KeyCode.ENTER;
    }
  }

  WhyView(WhyViewModel model, Words words) {
    this.model = model;
    FlowPane questions = Styles.styled(new FlowPane(), "why-questions");
    for (WhyQuestion question : WhyQuestion.values()) {
      ToggleButton tab = words.on(new ToggleButton(), keyOf(question));
      tab.setId("why-" + Styles.nameOf(question));
      tab.setOnAction(event -> choose(question));
      tabs.put(question, tab);
      questions.getChildren().add(tab);
    }
    hint = words.label("why.otherLine", "why-hint");
    questions.getChildren().addAll(hint, bar);
    questions.setMinHeight(USE_PREF_SIZE);
    chain.setId("why-chain");
    chain.accessibleTextProperty().bind(model.page().map(WhyViewModel.Page::title));
    chain.setCellFactory(list -> new WhyCell(model, words));
    chain.setPrefHeight(0);
    chain.setMinHeight(0);
    setVgrow(chain, Priority.ALWAYS);
    Styles.styled(this, "why").getChildren().addAll(questions, chain);
    chain.setOnKeyPressed(this::pressed);
    model.page().subscribe(this::show);
  }

  private static String keyOf(WhyQuestion question) {
    return switch (question) {
      case WAITING -> "why.waiting";
      case CAUSES -> "why.causes";
      case TIME -> "why.time";
      case ORDER -> "why.order";
    };
  }

  @Override
  public void requestFocus() {
    chain.requestFocus();
  }

  private void choose(WhyQuestion question) {
    mark(question);
    model.choose(question);
  }

  private void mark(WhyQuestion chosen) {
    tabs.forEach((question, tab) -> tab.setSelected(question == chosen));
  }

  private void pressed(KeyEvent event) {
    WhyAnswer.Line line = chain.getSelectionModel().getSelectedItem();
    if (event.getCode() == KeyCode.ENTER && line != null) {
      model.follow(line);
      event.consume();
    }
  }

  private void show(WhyViewModel.@Nullable Page page) {
    if (page == null) {
      return;
    }
    tabs.forEach((question, tab) -> Styles.setShown(tab, page.offered().contains(question)));
    mark(page.question());
    Styles.setShown(hint, page.question() == WhyQuestion.ORDER);
    bar.show(page.answer().split());
    if (!chain.getItems().equals(page.answer().lines())) {
      chain.getItems().setAll(page.answer().lines());
      chain.getSelectionModel().clearSelection();
      chain.getFocusModel().focus(-1);
      chain.scrollTo(0);
    }
  }
}

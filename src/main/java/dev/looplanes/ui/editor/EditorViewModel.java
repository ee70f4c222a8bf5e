package dev.looplanes.ui.editor;

import dev.looplanes.analysis.Moment;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.playback.Explanation;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The text, and the marks of the current step for as long as that text is the one that ran. */
public final class EditorViewModel {
  private final Document document;
  private final Breakpoints breakpoints = new Breakpoints();
  private final ObservableValue<@Nullable Moment> moment;
  private final ObservableValue<@Nullable Explanation> aside;
  private final ReadOnlyObjectWrapper<Marks> marks = new ReadOnlyObjectWrapper<>(Marks.NONE);

  public EditorViewModel(
      Document document,
      ObservableValue<@Nullable Moment> moment,
      ObservableValue<@Nullable Explanation> aside) {
    this.aside = aside;
    this.document = document;
    this.moment = moment;
    document.textProperty().subscribe(text -> mark());
    moment.subscribe(now -> mark());
    aside.subscribe(said -> mark());
    document.onLoad(breakpoints::clear);
  }

  public ReadOnlyObjectProperty<Marks> marks() {
    return marks.getReadOnlyProperty();
  }

  public Breakpoints breakpoints() {
    return breakpoints;
  }

  Document document() {
    return document;
  }

  private void mark() {
    Moment now = moment.getValue();
    boolean current =
        now != null && now.trace().source().text().equals(document.textProperty().get());
    marks.set(now != null && current ? Marks.at(now).pointingAt(aside.getValue()) : Marks.NONE);
  }
}

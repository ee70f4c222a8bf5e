package dev.looplanes.ui.files;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.trace.Environment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The program in the editor, and where it came from. */
public final class Document {
  private static final String DEFAULT_FILE_NAME = "main.js";

  /** The text is absent when it is known only to differ from the draft's. */
  private record Saved(String title, @Nullable Path file, @Nullable String text) {}

  private final StringProperty text = new SimpleStringProperty("");
  private final ObjectProperty<@Nullable ModuleSystem> moduleSystem = new SimpleObjectProperty<>();
  private final ObjectProperty<Environment> runtime = new SimpleObjectProperty<>(Environment.NODE);
  private final StringProperty arguments = new SimpleStringProperty("");
  private final ObjectProperty<Saved> saved = new SimpleObjectProperty<>(new Saved("", null, ""));
  private final ObjectBinding<Draft> draft =
      Bindings.createObjectBinding(this::toDraft, text, moduleSystem, runtime, arguments, saved);
  private final List<Runnable> loadListeners = new ArrayList<>();

  public StringProperty textProperty() {
    return text;
  }

  /** The user's choice; absent to decide as Node does. */
  public ObjectProperty<@Nullable ModuleSystem> moduleSystemProperty() {
    return moduleSystem;
  }

  public ObjectProperty<Environment> runtimeProperty() {
    return runtime;
  }

  /** What follows the file in {@code process.argv}, as typed. */
  public StringProperty argumentsProperty() {
    return arguments;
  }

  public ObservableValue<Draft> draft() {
    return draft;
  }

  public Source source() {
    Path file = saved.get().file();
    return new Source(file == null ? DEFAULT_FILE_NAME : file.getFileName().toString(), text.get());
  }

  /** Runs after another program has taken this one's place. */
  public void onLoad(Runnable listener) {
    loadListeners.add(listener);
  }

  public void load(Draft loaded) {
    // Detached first, so that no draft ever pairs one program's text with another's file.
    saved.set(new Saved(saved.get().title(), null, null));
    text.set(loaded.text());
    moduleSystem.set(loaded.setup().moduleSystem());
    runtime.set(loaded.setup().runtime());
    arguments.set(loaded.setup().arguments());
    saved.set(new Saved(loaded.title(), loaded.file(), loaded.unsaved() ? null : loaded.text()));
    loadListeners.forEach(Runnable::run);
  }

  void savedAs(Path file) {
    saved.set(new Saved(file.getFileName().toString(), file, text.get()));
  }

  private Draft toDraft() {
    Saved last = saved.get();
    return new Draft(
        text.get(),
        last.title(),
        last.file(),
        !text.get().equals(last.text()),
        new Setup(moduleSystem.get(), runtime.get(), arguments.get()));
  }
}

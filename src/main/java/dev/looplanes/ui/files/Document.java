package dev.looplanes.ui.files;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Environment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The program in the editor, and where it came from. */
public final class Document {

  /** The text is absent when it is known only to differ from the draft's. */
  private record Saved(
      String title,
      @Nullable Path file,
      String fileDigest,
      @Nullable String text,
      @Nullable Lesson lesson) {
    static Saved of(Draft draft) {
      return new Saved(
          draft.title(),
          draft.file(),
          draft.fileDigest(),
          draft.unsaved() ? null : draft.text(),
          draft.lesson());
    }
  }

  private final StringProperty text = new SimpleStringProperty("");
  private final ObjectProperty<@Nullable ModuleSystem> moduleSystem = new SimpleObjectProperty<>();
  private final ObjectProperty<Environment> runtime = new SimpleObjectProperty<>(Environment.NODE);
  private final StringProperty arguments = new SimpleStringProperty("");
  private final ObjectProperty<Saved> saved =
      new SimpleObjectProperty<>(new Saved("", null, "", "", null));

  /**
   * Set while another program has been pasted over the copy of a lesson. Undoing that clears it.
   */
  private final BooleanProperty lessonLeft = new SimpleBooleanProperty();

  private final ObjectBinding<Draft> draft =
      Bindings.createObjectBinding(
          this::toDraft, text, moduleSystem, runtime, arguments, saved, lessonLeft);
  private final List<Runnable> loadListeners = new ArrayList<>();

  public Document() {
    text.subscribe(this::edited);
  }

  private void edited(String before, String after) {
    Lesson lesson = saved.get().lesson();
    if (lesson == null
        || saved.get().file() != null
        || lesson.offers(after)
        || Lesson.survives(lesson.program().text(), after)) {
      lessonLeft.set(false);
    } else if (before.lines().count() > 1 && !Lesson.survives(before, after)) {
      lessonLeft.set(true);
    }
  }

  private @Nullable Lesson lesson() {
    return lessonLeft.get() ? null : saved.get().lesson();
  }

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
    return new Source(
        file == null ? "main" + extension() : file.getFileName().toString(),
        text.get(),
        file == null);
  }

  /** A lesson keeps its own, which may decide its module system. */
  private String extension() {
    Lesson lesson = lesson();
    String name = lesson == null ? "" : lesson.file().fileName();
    return Stream.of(".mjs", ".cjs", ".ts", ".mts", ".cts")
        .filter(name::endsWith)
        .findFirst()
        .orElse(".js");
  }

  /** The settings of the open lesson, or else the default ones. */
  public Settings lessonSettings() {
    Lesson lesson = lesson();
    return lesson == null ? Settings.DEFAULT : lesson.needs().settings();
  }

  /** Runs after another program has taken this one's place. */
  public void onLoad(Runnable listener) {
    loadListeners.add(listener);
  }

  public void load(Draft loaded) {
    // Detached first, so that no draft ever pairs one program's text with another's file.
    saved.set(new Saved(saved.get().title(), null, "", null, null));
    lessonLeft.set(false);
    text.set(loaded.text());
    set(loaded.setup());
    saved.set(Saved.of(loaded));
    loadListeners.forEach(Runnable::run);
  }

  /** Takes a newer version of the same file as an edit, unless it asks for other settings. */
  void reload(Draft newer) {
    Lesson lesson = newer.lesson();
    if (lessonSettings().equals(lesson == null ? Settings.DEFAULT : lesson.needs().settings())) {
      text.set(newer.text());
      saved.set(Saved.of(newer));
    } else {
      load(newer);
    }
  }

  public void set(RunSetup setup) {
    moduleSystem.set(setup.moduleSystem());
    runtime.set(setup.runtime());
    arguments.set(setup.arguments());
  }

  void savedAs(Path file, String digest) {
    saved.set(new Saved(file.getFileName().toString(), file, digest, text.get(), lesson()));
    lessonLeft.set(false);
  }

  /** The file no longer holds the text, so the text must not be dropped unasked. */
  void markUnsaved() {
    Saved last = saved.get();
    saved.set(new Saved(last.title(), last.file(), last.fileDigest(), null, last.lesson()));
  }

  private Draft toDraft() {
    Saved last = saved.get();
    boolean isTheLessons =
        last.file() == null && last.lesson() != null && last.lesson().offers(text.get());
    return new Draft(
        text.get(),
        lessonLeft.get() ? "" : last.title(),
        last.file(),
        last.fileDigest(),
        !text.get().equals(last.text()) && !isTheLessons,
        new RunSetup(moduleSystem.get(), runtime.get(), arguments.get()),
        lesson());
  }
}

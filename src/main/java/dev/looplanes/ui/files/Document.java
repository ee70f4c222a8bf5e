package dev.looplanes.ui.files;

import dev.looplanes.folder.ProjectFolder;
import dev.looplanes.folder.RealFolder;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Trace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The program in the editor, file by file, and where it came from. */
public final class Document {
  /** Why the program must run again. */
  public enum Change {
    /** Of any of its files, here or in another editor. */
    EDIT,
    /** Another program was pasted over it, or it was saved to another place. */
    REPLACEMENT
  }

  /** The text is absent when it is known only to differ from the draft's. */
  private record Saved(
      String title,
      @Nullable Path file,
      String fileDigest,
      @Nullable String text,
      @Nullable Lesson lesson,
      boolean lessonRevised) {
    static Saved of(Draft draft) {
      return new Saved(
          draft.title(),
          draft.file(),
          draft.fileDigest(),
          draft.textUnsaved() ? null : draft.text(),
          draft.lesson(),
          draft.lessonRevised());
    }
  }

  private static final String UNSAVED_LESSON = "unsaved";

  private final OpenFile entry = new OpenFile("", "", false);
  private final StringProperty text = entry.textProperty();
  private final OtherFiles others = new OtherFiles(() -> changed(Change.EDIT));
  private final ObservableList<OpenFile> files = FXCollections.observableArrayList(List.of(entry));
  private final ObjectProperty<OpenFile> shown = new SimpleObjectProperty<>(entry);
  private final ObjectProperty<@Nullable ModuleSystem> moduleSystem = new SimpleObjectProperty<>();
  private final ObjectProperty<Environment> runtime = new SimpleObjectProperty<>(Environment.NODE);
  private final StringProperty arguments = new SimpleStringProperty("");
  private final IntegerProperty hiddenSeconds = new SimpleIntegerProperty();
  private final ObjectProperty<Saved> saved =
      new SimpleObjectProperty<>(new Saved("", null, "", "", null, false));

  /**
   * Set while another program has been pasted over the copy of a lesson. Undoing that clears it.
   */
  private final BooleanProperty lessonLeft = new SimpleBooleanProperty();

  private final ObjectBinding<Draft> draft =
      Bindings.createObjectBinding(
          this::toDraft,
          text,
          moduleSystem,
          runtime,
          arguments,
          hiddenSeconds,
          saved,
          lessonLeft,
          others.unsaved());
  private final List<Runnable> loadListeners = new ArrayList<>();

  private final List<Consumer<Change>> changeListeners = new ArrayList<>();

  /** Kept until the next change, so that every run of one program sees the same files. */
  private @Nullable RealFolder realFolder;

  private @Nullable ProjectFolder folder;

  public Document() {
    text.subscribe(this::edited);
    others.all().subscribe(this::listFiles);
    draft.subscribe(
        now -> {
          entry.setName(
              now.file() == null ? "main" + extension() : now.file().getFileName().toString());
          entry.setUnsaved(now.textUnsaved());
        });
  }

  private void listFiles() {
    List<OpenFile> all = Stream.concat(Stream.of(entry), others.all().stream()).toList();
    if (!all.contains(shown.get())) {
      shown.set(entry);
    }
    if (!all.equals(files)) {
      files.setAll(all);
    }
  }

  private void changed(Change change) {
    realFolder = null;
    folder = null;
    changeListeners.forEach(listener -> listener.accept(change));
  }

  private void edited(String before, String after) {
    followTheLesson(before, after);
    changed(isAnotherProgram(before, after) ? Change.REPLACEMENT : Change.EDIT);
  }

  /** Whether most of the text came at once, as typing never brings it. */
  private static boolean isAnotherProgram(String before, String after) {
    int inserted = TextDifference.between(before, after).text().length();
    return inserted > 2 && 2 * inserted > after.length() && !Lesson.survives(before, after);
  }

  private void followTheLesson(String before, String after) {
    Lesson lesson = saved.get().lesson();
    if (lesson == null
        || saved.get().file() != null
        || saved.get().lessonRevised()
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

  /** The entry's. */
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

  /** For how long the user leaves a page's tab, or 0. */
  public IntegerProperty hiddenSecondsProperty() {
    return hiddenSeconds;
  }

  public ObservableValue<Draft> draft() {
    return draft;
  }

  public Source source() {
    return new Source(entryPath(), text.get(), saved.get().file() == null);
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

  /** The file that is run. */
  public OpenFile entry() {
    return entry;
  }

  /** The entry, and then the others in the order in which they ran or were added. */
  public ObservableList<OpenFile> files() {
    return files;
  }

  /** The one in the editor. */
  public ObjectProperty<OpenFile> shownProperty() {
    return shown;
  }

  OtherFiles others() {
    return others;
  }

  private @Nullable RealFolder realFolder() {
    Path file = saved.get().file();
    if (realFolder == null && file != null) {
      realFolder = RealFolder.around(file);
    }
    return realFolder;
  }

  /** The project's, if the entry is a real file, with the unsaved texts laid over it. */
  public ProjectFolder folder() {
    if (folder == null) {
      Map<String, String> texts = new HashMap<>();
      others
          .unsaved()
          .getValue()
          .forEach(file -> texts.put(FileNames.resolve(entryPath(), file.name()), file.text()));
      RealFolder real = realFolder();
      if (real != null && draft.get().textUnsaved()) {
        texts.put(real.entry(), text.get());
      }
      folder = (real == null ? ProjectFolder.none() : real).with(texts);
    }
    return folder;
  }

  /** After the real files have changed. */
  void forgetFolder(ProjectFolder outdated) {
    if (outdated.equals(folder)) {
      changed(Change.EDIT);
    }
  }

  private String entryPath() {
    RealFolder real = realFolder();
    return real == null ? entry.name().get() : real.entry();
  }

  /** Where the entry is once links are followed, which is where its other files are. */
  @Nullable Path realEntry() {
    RealFolder real = realFolder();
    return real == null ? null : real.root().resolve(real.entry());
  }

  /** The name that the trace's spans give the file. */
  public String pathOf(OpenFile file, Trace trace) {
    String entryPath = trace.source().fileName();
    return file.equals(entry) ? entryPath : FileNames.resolve(entryPath, file.name().get());
  }

  public Optional<OpenFile> fileOf(Span span, Trace trace) {
    String entryPath = trace.source().fileName();
    return span.file().equals(entryPath)
        ? Optional.of(entry)
        : others.named(FileNames.relativize(entryPath, span.file()));
  }

  /**
   * Gives each of the run's files a tab.
   *
   * @param isWhole whether the run went far enough to tell that it has no use for the rest
   */
  public void ran(Trace trace, boolean isWhole) {
    Map<String, String> texts = new LinkedHashMap<>();
    trace.files().stream()
        .skip(1)
        .filter(file -> file.text().length() <= Source.MAX_LENGTH)
        .forEach(
            file ->
                texts.put(
                    FileNames.relativize(trace.source().fileName(), file.fileName()), file.text()));
    others.ran(texts, realEntry());
    if (isWhole) {
      others.closeUnless(file -> file.equals(shown.get()) || texts.containsKey(file.name().get()));
    }
  }

  public void onChange(Consumer<Change> listener) {
    changeListeners.add(listener);
  }

  /** Runs after another program has taken this one's place. */
  public void onLoad(Runnable listener) {
    loadListeners.add(listener);
  }

  public void load(Draft loaded) {
    // Detached first, so that no draft ever pairs one program's text with another's file.
    saved.set(new Saved(saved.get().title(), null, "", null, null, false));
    lessonLeft.set(false);
    text.set(loaded.text());
    others.load(loaded.others());
    set(loaded.setup());
    saved.set(Saved.of(loaded));
    changed(Change.REPLACEMENT);
    loadListeners.forEach(Runnable::run);
  }

  /** Takes a newer version of the same file as an edit, unless it asks for other settings. */
  void reload(Draft newer) {
    Lesson lesson = newer.lesson();
    if (lessonSettings().equals(lesson == null ? Settings.DEFAULT : lesson.needs().settings())) {
      text.set(newer.text());
      saved.set(Saved.of(newer));
    } else {
      load(newer.with(others.unsaved().getValue()));
    }
  }

  public void set(RunSetup setup) {
    moduleSystem.set(setup.moduleSystem());
    runtime.set(setup.runtime());
    arguments.set(setup.arguments());
    hiddenSeconds.set(setup.hiddenSeconds());
  }

  void savedAs(Path file, String digest) {
    boolean hasMoved = !file.equals(saved.get().file());
    Lesson lesson = lesson();
    if (lesson != null && saved.get().lessonRevised()) {
      // It is the user's own now, and no longer the one that it was copied from.
      lesson = Lesson.inFile(file, lesson.fileWith(text.get()));
    }
    saved.set(new Saved(file.getFileName().toString(), file, digest, text.get(), lesson, false));
    lessonLeft.set(false);
    if (hasMoved) {
      changed(Change.REPLACEMENT);
    }
  }

  /** The file no longer holds the text, so the text must not be dropped unasked. */
  void markUnsaved() {
    Saved last = saved.get();
    saved.set(
        new Saved(
            last.title(),
            last.file(),
            last.fileDigest(),
            null,
            last.lesson(),
            last.lessonRevised()));
  }

  /** The open lesson, or else the program as a lesson that says nothing yet. */
  public Lesson asALesson() {
    Lesson lesson = lesson();
    Path file = saved.get().file();
    if (lesson != null) {
      return lesson;
    }
    return file == null
        ? Lesson.of(UNSAVED_LESSON, new Source(entry.name().get(), text.get()))
        : Lesson.inFile(file, text.get());
  }

  /** Takes other words for the program. They are unsaved work, and Save writes them after it. */
  public void revise(Lesson revised) {
    Saved last = saved.get();
    boolean hadItsComment = lesson() == null && !asALesson().isPlain();
    saved.set(new Saved(last.title(), last.file(), last.fileDigest(), null, revised, true));
    lessonLeft.set(false);
    if (hadItsComment) {
      // It was typed or pasted below the code, and would be saved twice.
      text.set(revised.program().text());
    }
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
        !text.get().equals(last.text()) && (last.lessonRevised() || !isTheLessons),
        new RunSetup(moduleSystem.get(), runtime.get(), arguments.get(), hiddenSeconds.get()),
        lesson(),
        last.lessonRevised(),
        others.unsaved().getValue());
  }
}

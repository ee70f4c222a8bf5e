package dev.looplanes.ui.common;

import dev.looplanes.narration.Messages;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Environment;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;

/**
 * The window's words, and the narrator who speaks the same language. Any thread may read them. What
 * stays on screen takes them {@code live}, so that a change of language rebuilds and loses nothing.
 */
public final class Words {
  static final List<String> TOPICS =
      List.of(
          "words",
          "browser",
          "predict",
          "ask",
          "about",
          "lessons",
          "lecture",
          "questions",
          "practice",
          "export",
          "view",
          "stage",
          "timeline",
          "debug",
          "editor",
          "requests",
          "findings");

  private record Voice(Messages messages, Narrator narrator) {
    static Voice in(Locale wanted) {
      Messages messages = new Messages("dev.looplanes.ui", TOPICS, wanted);
      return new Voice(messages, new Narrator(messages.locale()));
    }
  }

  private final ObjectProperty<Locale> language = new SimpleObjectProperty<>();
  private volatile Voice voice;

  public Words(Locale wanted) {
    voice = Voice.in(wanted);
    language.set(voice.messages.locale());
  }

  public void speak(Locale wanted) {
    voice = Voice.in(wanted);
    language.set(locale());
  }

  /** Runs after each change of language. */
  public void onSwitch(Runnable listener) {
    language.subscribe((before, now) -> listener.run());
  }

  public ObservableValue<String> live(String key, Object... arguments) {
    return live(() -> get(key, arguments));
  }

  public ObservableValue<String> live(Supplier<String> wording) {
    return language.map(now -> wording.get());
  }

  /** Follows the source as well as the language. */
  public <T> ObservableValue<String> live(ObservableValue<T> source, Function<T, String> wording) {
    return language.flatMap(now -> source.map(wording));
  }

  /** Binds the control's text. */
  public <L extends Labeled> L on(L control, String key, Object... arguments) {
    control.textProperty().bind(live(key, arguments));
    return control;
  }

  public Label label(String key, String... classes) {
    return on(Styles.label("", classes), key);
  }

  Messages messages() {
    return voice.messages;
  }

  /** The key of one member of a family, such as {@code command.save-as}. */
  public static String key(String family, Enum<?> member) {
    return family + "." + Styles.nameOf(member);
  }

  public String get(String key, Object... arguments) {
    return messages().say(key, arguments).text();
  }

  /** With its pieces of code set apart. */
  public Sentence say(Environment runtime, String key, Object... arguments) {
    return messages().say(messages().keyOn(runtime, key), arguments);
  }

  /** See {@link Messages#counted}. */
  public String counted(String key, long count, Object... arguments) {
    return messages().counted(Environment.NODE, key, count, arguments).text();
  }

  /** In the runtime's own wording, where it has one. */
  public String get(Environment runtime, String key, Object... arguments) {
    return get(messages().keyOn(runtime, key), arguments);
  }

  public String nameOf(Environment runtime) {
    return runtime == Environment.BROWSER ? get("runtime.name.browser") : runtime.product();
  }

  public Locale locale() {
    return messages().locale();
  }

  public Narrator narrator() {
    return voice.narrator;
  }
}

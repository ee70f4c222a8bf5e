package dev.looplanes.ui.view;

import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.ui.common.Appearance;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** How the user wants the window to look. All but the projector and the axis is remembered. */
public final class ViewSettings {
  final BooleanProperty dark = new SimpleBooleanProperty();
  final BooleanProperty reducedMotion = new SimpleBooleanProperty();
  final ObjectProperty<Language> language = new SimpleObjectProperty<>(Language.SYSTEM);
  final ObjectProperty<@Nullable WindowSize> windowSize = new SimpleObjectProperty<>();
  private final ObjectProperty<Map<Split, Double>> shares = new SimpleObjectProperty<>(Map.of());

  private final ObjectProperty<StageDetail> stageDetail =
      new SimpleObjectProperty<>(StageDetail.FULL);

  /** The one that is remembered. A lesson may show another for as long as it is open. */
  private final ObjectProperty<StageDetail> chosenDetail =
      new SimpleObjectProperty<>(StageDetail.FULL);

  private final ObjectProperty<Axis> axis = new SimpleObjectProperty<>(Axis.ORDER);
  private final ObjectProperty<List<Path>> recent = new SimpleObjectProperty<>(List.of());
  private final BooleanProperty projecting = new SimpleBooleanProperty();
  private final IntegerProperty deskZoom = new SimpleIntegerProperty(Appearance.NO_ZOOM);

  /** Its own, or a zoom that suits a desk would push the console off the wall. */
  private final IntegerProperty projectorZoom = new SimpleIntegerProperty(Appearance.NO_ZOOM);

  private final ObservableValue<Appearance> look =
      Bindings.createObjectBinding(
          () -> new Appearance(dark.get(), projecting.get(), zoom().get()),
          dark,
          projecting,
          deskZoom,
          projectorZoom);

  private final ObservableValue<Preferences> preferences =
      Bindings.createObjectBinding(
          () ->
              new Preferences(
                  dark.get(),
                  deskZoom.get(),
                  reducedMotion.get(),
                  language.get(),
                  chosenDetail.get(),
                  shares.get(),
                  windowSize.get(),
                  recent.get()),
          dark,
          deskZoom,
          reducedMotion,
          language,
          chosenDetail,
          shares,
          windowSize,
          recent);

  private final PreferencesFile file;
  private final Notices notices;
  private final Words words;
  private boolean isLessonChoosing;

  /** The words come in the system's language. */
  public ViewSettings(Path stateFolder, Notices notices, Words words) {
    this.notices = notices;
    this.words = words;
    file =
        new PreferencesFile(
            stateFolder, aside -> notices.warn(() -> words.get("view.setAside", aside)));
    Locale ofTheSystem = words.locale();
    language.subscribe((before, chosen) -> words.speak(chosen.locale(ofTheSystem)));
    stageDetail.subscribe(
        (before, now) -> {
          if (!isLessonChoosing) {
            chosenDetail.set(now);
          }
        });
    restore();
    preferences.subscribe(this::keep);
  }

  public ObservableValue<Appearance> look() {
    return look;
  }

  public BooleanProperty projectingProperty() {
    return projecting;
  }

  public ObjectProperty<StageDetail> stageDetailProperty() {
    return stageDetail;
  }

  /** For a program that has been opened: the simple view if it asks for that, else the user's. */
  public void openStage(boolean simple) {
    isLessonChoosing = true;
    stageDetail.set(simple ? StageDetail.SIMPLE : chosenDetail.get());
    isLessonChoosing = false;
  }

  public ObjectProperty<Axis> axisProperty() {
    return axis;
  }

  /** A split is absent until its divider has been moved. */
  public ObjectProperty<Map<Split, Double>> sharesProperty() {
    return shares;
  }

  public ObjectProperty<List<Path>> recentFilesProperty() {
    return recent;
  }

  public boolean reducesMotion() {
    return reducedMotion.get();
  }

  /** To the next size up (1) or down (-1). */
  void changeZoom(int direction) {
    int next = Preferences.ZOOMS.indexOf(zoom().get()) + direction;
    zoomTo(Preferences.ZOOMS.get(Math.max(0, Math.min(next, Preferences.ZOOMS.size() - 1))));
  }

  void zoomTo(int percent) {
    notices.tell(words.get("view.zoom", percent));
    zoom().set(percent);
  }

  void switchLanguage() {
    boolean english = words.locale().equals(Locale.ENGLISH);
    language.set(english ? Language.VIETNAMESE : Language.ENGLISH);
  }

  private IntegerProperty zoom() {
    return projecting.get() ? projectorZoom : deskZoom;
  }

  private void restore() {
    try {
      Preferences stored = file.read();
      dark.set(stored.dark());
      deskZoom.set(stored.zoom());
      reducedMotion.set(stored.reducedMotion());
      language.set(stored.language());
      stageDetail.set(stored.stageDetail());
      shares.set(stored.shares());
      windowSize.set(stored.window());
      recent.set(stored.recent());
    } catch (IOException e) {
      warnNotKept();
    }
  }

  private void keep(Preferences before, Preferences now) {
    try {
      file.update(stored -> stored.withChange(before, now));
    } catch (IOException e) {
      warnNotKept();
    }
  }

  private void warnNotKept() {
    notices.warn(() -> words.get("view.cannotKeep", file.path()));
  }
}

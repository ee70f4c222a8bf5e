package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonEncoding;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.files.Dialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

/**
 * Writes down what the real window shows at every step of some runs. {@code .ci/browser/check}
 * holds the exported pages to that, so it is no part of the default tests.
 */
class PagesForTheBrowser extends WindowRig {
  private static final Path FILE = Path.of("target", "browser", "window.json");

  private record Shown(
      String sentence, int line, List<String> console, List<String> zones, List<String> labels) {}

  @Test
  void writeWhatTheWindowShows() throws IOException {
    Files.createDirectories(FILE.getParent());
    resize(1920, 1080);
    try (JsonGenerator json = new JsonFactory().createGenerator(FILE.toFile(), JsonEncoding.UTF8)) {
      json.writeStartArray();
      for (String file : System.getProperty("programs").split(",", -1)) {
        dialogs.choice = Dialogs.Choice.DISCARD;
        onUi(() -> window.workspace().files.open(Path.of(file).toAbsolutePath()));
        // As the page is after Q: the question hides nothing, and its form leaves the stage its
        // room.
        onUi(() -> window.workspace().question.reveal());
        onUi(() -> window.workspace().lesson.foldedProperty().set(true));
        int orders = awaitOrders();
        writeRun(json, file, 1);
        for (int order = 2; order <= orders; order++) {
          int index = order - 1;
          onUi(() -> window.workspace().races.pick(index));
          await(() -> assertThat(window.workspace().races.found().get().shown()).isEqualTo(index));
          awaitOrders();
          writeRun(json, file, order);
        }
        if (file.contains("module-systems")) {
          onUi(() -> window.workspace().run.switchModuleSystem());
          awaitOrders();
          writeRun(json, file, 1);
        }
      }
      json.writeEndArray();
    }
  }

  private int awaitOrders() {
    awaitRun();
    await(() -> assertThat(window.workspace().races.found().get()).isNotNull());
    await(
        () ->
            assertThat(window.workspace().races.searching().state().getValue())
                .isEqualTo(BackgroundJob.State.IDLE));
    return read(() -> window.workspace().races.found().get().verdict().orders());
  }

  private void writeRun(JsonGenerator json, String file, int order) throws IOException {
    Trace trace = read(() -> window.workspace().playback.moment().get().trace());
    json.writeStartObject();
    json.writeStringField("file", file);
    json.writeStringField("module", trace.moduleSystem().id());
    json.writeNumberField("order", order);
    json.writeArrayFieldStart("steps");
    for (int step = 0; step < trace.steps().size(); step++) {
      Shown shown = at(step);
      json.writeStartObject();
      json.writeStringField("sentence", shown.sentence);
      json.writeNumberField("line", shown.line);
      writeTexts(json, "console", shown.console);
      writeTexts(json, "zones", shown.zones);
      writeTexts(json, "labels", shown.labels);
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private Shown at(int step) {
    Workspace workspace = window.workspace();
    onUi(() -> workspace.playback.goTo(step));
    await(() -> assertThat(step()).isEqualTo(step));
    return read(
        () -> {
          Span running = workspace.editor.marksOf(workspace.document.entry()).getValue().running();
          return new Shown(
              text("#reason .sentence") + text("#fork .sentence"),
              running == null ? 0 : running.line(),
              workspace.console.lines(),
              shown(".zone").stream().map(Node::getAccessibleText).toList(),
              texts(".chip Text").stream().filter(label -> !label.contains("…")).toList());
        });
  }

  private static void writeTexts(JsonGenerator json, String name, List<String> texts)
      throws IOException {
    json.writeFieldName(name);
    json.writeArray(texts.toArray(String[]::new), 0, texts.size());
  }
}

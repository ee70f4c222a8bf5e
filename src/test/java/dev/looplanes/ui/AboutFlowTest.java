package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.stage.Popup;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.junit.jupiter.api.Test;

class AboutFlowTest extends WindowRig {
  @Test
  void theKeysOpenItPickALicenceAndCloseIt() {
    press(KeyCode.SHIFT, KeyCode.F1);
    await(() -> assertThat(licenceShown()).singleElement().asString().startsWith("JavaFX"));

    press(KeyCode.DOWN);
    await(() -> assertThat(licenceShown()).singleElement().asString().contains("2013, ControlsFX"));

    press(KeyCode.ESCAPE);
    await(() -> assertThat(licenceShown()).isEmpty());
    assertThat(read(() -> text(".reason-count"))).startsWith("step 1 of");
  }

  private static List<String> licenceShown() {
    return javafx.stage.Window.getWindows().stream()
        .filter(Popup.class::isInstance)
        .map(popup -> ((StyleClassedTextArea) popup.getScene().lookup("#licence")).getText())
        .toList();
  }
}

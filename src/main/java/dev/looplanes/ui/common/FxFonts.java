package dev.looplanes.ui.common;

import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.TextMeasure;
import dev.looplanes.scene.draw.TextStyle;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** The bundled fonts. Making this also lets the stylesheets name them. Any thread may use it. */
public final class FxFonts implements TextMeasure {
  private final Map<Face, String> names = new EnumMap<>(Face.class);
  private final Map<TextStyle, Font> sized = new ConcurrentHashMap<>();
  private final Text ruler = new Text();

  public FxFonts() {
    for (Face face : Face.values()) {
      try (InputStream file = face.open()) {
        names.put(face, Font.loadFont(file, 1).getName());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  public Font of(TextStyle style) {
    return sized.computeIfAbsent(style, s -> new Font(names.get(s.face()), s.size()));
  }

  @Override
  public synchronized double width(String text, TextStyle style) {
    ruler.setFont(of(style));
    ruler.setText(text);
    return ruler.getLayoutBounds().getWidth();
  }
}

package dev.looplanes.scene.draw;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;

/** The bundled fonts. */
public enum Face {
  REGULAR("Inter-Regular.otf", "Inter", 400),
  SEMI_BOLD("Inter-SemiBold.otf", "Inter", 600),
  BOLD("Inter-Bold.otf", "Inter", 700),
  MONO("JetBrainsMono-Regular.ttf", "JetBrains Mono", 400),
  MONO_BOLD("JetBrainsMono-Bold.ttf", "JetBrains Mono", 700);

  private final String file;
  private final String family;
  private final int weight;

  Face(String file, String family, int weight) {
    this.file = file;
    this.family = family;
    this.weight = weight;
  }

  /** The font's file. The caller closes it. */
  public InputStream open() {
    return open(file);
  }

  public static InputStream open(String file) {
    return requireNonNull(Face.class.getResourceAsStream("/dev/looplanes/fonts/" + file), file);
  }

  public String file() {
    return file;
  }

  public String family() {
    return family;
  }

  public int weight() {
    return weight;
  }
}

package dev.looplanes.ui.export;

/** What the dialog makes. */
enum ExportKind {
  PICTURE,
  FILM,
  PAGE,
  WORKSHEET;

  boolean canShowAComparison() {
    return this == PICTURE || this == FILM;
  }
}

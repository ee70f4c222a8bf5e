package dev.looplanes.ui.files;

import dev.looplanes.export.Picture;
import java.util.Optional;
import java.util.function.Supplier;

/** Something that the window shows and can make a picture of. */
public interface Exportable {
  /** What is shown now, to be drawn off the UI thread. Absent while it is being worked out. */
  Optional<Supplier<Picture>> picture();
}

package dev.looplanes.ui.files;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.export.Picture;
import dev.looplanes.simulation.SearchedProgram;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Something that the window shows and can export. */
public interface Exportable {
  /**
   * What a page and a worksheet are made from.
   *
   * @param playing has no verdict if the program did not run to an end
   */
  record ShownProgram(SearchedProgram searched, Comparison.Side playing) {}

  /** A comparison has no one program. */
  record Material(Picture picture, @Nullable ShownProgram program) {}

  /** What is shown now, to be got off the UI thread. Absent while it is being worked out. */
  Optional<Supplier<Material>> material();
}

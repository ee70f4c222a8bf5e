package dev.looplanes.export;

import dev.looplanes.scene.draw.Group;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Sheet;
import java.util.List;
import java.util.Optional;

/** The body of a slide that shows one step. */
final class StillSlide {
  private final Subject subject;
  private final Sheet sheet;
  private final Panels frames;
  private final Grid grid;

  StillSlide(Subject subject, Sheet sheet) {
    this.subject = subject;
    this.sheet = sheet;
    this.frames = new Panels(sheet);
    this.grid = new Grid(sheet);
  }

  /** Shows less of the program, the output and the queues, until it fits. */
  Group body() {
    ShownRun take = subject.first();
    Part reason = frames.reason(take);
    ProgramText program = new ProgramText(sheet, subject, List.of());
    for (int plenty = 3; plenty > 0; plenty--) {
      Composition composition = new Composition(sheet, reason);
      if (subject.options().withCode()) {
        composition.addProgram(program.excerpt(4 + 5 * plenty), program.width(0, program.count()));
      }
      OutputText output = new OutputText(sheet, take, take);
      composition.addOutput(frames.output(take, output.lines(2 * plenty, true)), output.width());
      Optional<Group> body = composition.withOneOf(List.of(new Still(sheet, take, plenty)));
      if (body.isPresent()) {
        return body.get();
      }
    }
    return Slide.body(sheet, grid.stack(new Still(sheet, take, 1), reason), 1);
  }
}

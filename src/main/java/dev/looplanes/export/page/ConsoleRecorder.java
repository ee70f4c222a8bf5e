package dev.looplanes.export.page;

import dev.looplanes.narration.Narrator;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Records what each step prints, as the player's {@code Write}s. */
record ConsoleRecorder(Trace trace, Narrator narrator, PageColours colours) {
  /** A fold can print a million lines in one step. So many writes are kept from each end. */
  private static final int KEPT = 25;

  private static final int LONGEST_WRITE = 4000;

  /** All from the start of one step to the end of another. */
  Json printed(int firstStep, int lastStep) {
    int from = firstStep == 0 ? 0 : trace.steps().get(firstStep - 1).state().outputs();
    List<Output> outputs =
        trace.outputs().subList(from, trace.steps().get(lastStep).state().outputs());
    if (outputs.size() <= 2 * KEPT) {
      return Json.array(outputs.stream().map(this::record));
    }
    List<Json> writes = new ArrayList<>();
    outputs.subList(0, KEPT).forEach(output -> writes.add(record(output)));
    long lines =
        outputs.subList(KEPT, outputs.size() - KEPT).stream()
            .mapToLong(output -> (output.plain() + "\n").lines().count())
            .sum();
    writes.add(
        Json.object(
            Map.of(
                "text",
                Json.of(narrator.phrases().counted("picture.more-lines", lines).text()),
                "kind",
                Json.of("aside"))));
    outputs
        .subList(outputs.size() - KEPT, outputs.size())
        .forEach(output -> writes.add(record(output)));
    return Json.array(writes.stream());
  }

  private Json record(Output output) {
    String text = output.plain();
    if (text.length() > LONGEST_WRITE) {
      text =
          text.substring(0, LONGEST_WRITE)
              + narrator.phrases().text("player.more-characters", text.length() - LONGEST_WRITE);
    }
    return Json.object(
        Map.of(
            "text", Json.of(text),
            "kind", Json.of(output.channel() == Output.Channel.STDERR ? "stderr" : "stdout"),
            "lane", Json.of(narrator.laneTag(output.lane())),
            "colour", Json.of(colours.of(palette -> palette.of(output.lane())))));
  }
}

package dev.looplanes.scene.stage;

import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.stage.layout.ChipSizes;
import dev.looplanes.scene.stage.layout.Demand;
import dev.looplanes.scene.stage.layout.StageLayout;
import dev.looplanes.scene.stage.layout.StageRoom;
import dev.looplanes.scene.stage.layout.StageType;
import dev.looplanes.scene.stage.layout.Zones;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.stage.state.StageReader;
import dev.looplanes.trace.Trace;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The stage of one run. The window and the exports draw its frames, and nothing else. */
public final class StageScene {
  private static final int MANY_FACTS = 4000;

  /** The scene in a room of some size. */
  public final class Sized {
    private final StageLayout layout;
    private final Track track;

    private Sized(StageRoom room) {
      layout = StageLayout.within(room, StageScene.this::zones);
      track = new Track(layout.plan());
    }

    /** That of a chip's name, in pixels. */
    public double textSize() {
      return layout.zoom() * StageType.SIZE;
    }

    public StageFrame frameAt(int step, boolean marksNext) {
      return new FrameBuilder(
              layout, track, demand, sheet, type, words(), reader.at(step, marksNext), step)
          .build();
    }
  }

  private record Need(double width, double textSize, OptionalDouble height) {}

  private final StageReader reader;
  private final Sheet sheet;
  private final StageType type;
  private final Demand demand;
  private final Map<Integer, Zones> zones = new HashMap<>();
  private @Nullable Need lastAsked;

  public StageScene(Trace trace, StageDetail detail, StageType type, Sheet sheet) {
    this.reader = new StageReader(trace, detail, sheet.narrator());
    this.sheet = sheet;
    this.type = type;
    this.demand = new Demand(reader, new ChipSizes(sheet, type));
    // The scene of a long run is made off the UI thread, but laid out on it.
    if (trace.journal().promises().size() > MANY_FACTS) {
      StageLayout.MOST_CHIPS.forEach(this::zones);
    }
  }

  public Phrases words() {
    return sheet.words().on(reader.trace().runtime());
  }

  public Sized within(StageRoom room) {
    return new Sized(room);
  }

  /** What it needs to hide nothing with names of this size; absent if the width is too small. */
  public OptionalDouble leastHeight(double width, double textSize) {
    // The window asks at every layout, and nearly always the same.
    if (lastAsked == null || lastAsked.width != width || lastAsked.textSize != textSize) {
      lastAsked =
          new Need(
              width,
              textSize,
              StageLayout.leastHeight(
                  zones(StageLayout.MOST_CHIPS.get(0)), width, textSize / StageType.SIZE));
    }
    return lastAsked.height;
  }

  private Zones zones(int mostChips) {
    return zones.computeIfAbsent(mostChips, most -> new Zones(reader, demand, sheet, type, most));
  }
}

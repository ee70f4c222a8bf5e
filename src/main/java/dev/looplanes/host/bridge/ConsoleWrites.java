package dev.looplanes.host.bridge;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Surrogates;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.loop.Cost;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.recording.Recorder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What a run prints, within the limit on output. */
public final class ConsoleWrites {
  private static final int MAX_WRITES = 200_000;
  private static final long MAX_CHARACTERS = 16L << 20;
  private static final int WORK_PER_WRITE = 300;

  /** Enough to see past a helper that does the logging. */
  private static final int FRAMES_OF_A_PLACE = 4;

  private final Agent agent;
  private final List<Integer> places = new ArrayList<>();
  private int writes;
  private long characters;

  public ConsoleWrites(Agent agent) {
    this.agent = agent;
  }

  public boolean isEmpty() {
    return writes == 0;
  }

  /** For each write, a number that stands for the calls in the program that led to it. */
  public List<Integer> places() {
    return Collections.unmodifiableList(places);
  }

  public void write(Output.Channel channel, String text) {
    characters += text.length();
    if (writes == MAX_WRITES || characters > MAX_CHARACTERS) {
      throw new Stop(agent.limitReached(Limit.OUTPUT, writes, agent.callbacks.origin()), "");
    }
    writes++;
    agent.clock.pay(Cost.OUTPUT);
    agent.printed();
    Recorder recorder = agent.tracer.recorder();
    places.add(place());
    agent.realm.meter().spendOverhead(WORK_PER_WRITE);
    recorder.printed(channel, Surrogates.withoutLoneOnes(text));
  }

  private int place() {
    Span origin = agent.callbacks.origin();
    int place = origin == null ? 0 : origin.start() + origin.file().hashCode();
    Frame frame = agent.realm.stack().top();
    for (int left = FRAMES_OF_A_PLACE; frame != null && left > 0; left--) {
      place =
          frame.isInternal()
              ? place
              : 1_000_003 * place + frame.span().start() + frame.span().file().hashCode();
      frame = frame.caller();
    }
    return place;
  }
}

package dev.looplanes.host.bridge;

import dev.looplanes.loop.Choices;
import dev.looplanes.loop.Cost;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Recorder;

/** What a run prints, within the limit on output. */
public final class Printout {
  private static final int MAX_WRITES = 200_000;
  private static final long MAX_CHARACTERS = 16L << 20;
  private static final int WORK_PER_WRITE = 300;

  private final Agent agent;
  private final Choices choices;
  private final Printers printers = new Printers();
  private int writes;
  private long characters;

  public Printout(Agent agent, Choices choices) {
    this.agent = agent;
    this.choices = choices;
  }

  public boolean isEmpty() {
    return writes == 0;
  }

  /** Equal for two runs if the same callbacks printed, in the same order. */
  public String printers() {
    return printers.describe();
  }

  public void write(Output.Channel channel, String text) {
    characters += text.length();
    if (writes == MAX_WRITES || characters > MAX_CHARACTERS) {
      throw new Stop(agent.limitReached(Limit.OUTPUT, writes, agent.callbacks.origin()), "");
    }
    writes++;
    agent.clock.pay(Cost.OUTPUT);
    choices.printed();
    Recorder recorder = agent.tracer.recorder();
    printers.add(recorder.runningOrigin(), recorder.cause());
    agent.realm.meter().spendOverhead(WORK_PER_WRITE);
    recorder.printed(channel, wellFormed(text));
  }

  /** Half a surrogate pair cannot be written as UTF-8. */
  private static String wellFormed(String text) {
    return text.chars().noneMatch(unit -> Character.isSurrogate((char) unit))
        ? text
        : text.replaceAll("\\p{Cs}", "\uFFFD");
  }
}

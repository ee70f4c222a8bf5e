package dev.looplanes.loop.timing;

/** One thread's part of a schedule, with fingerprints of what the program's code has seen. */
public final class ThreadHistory {
  long seen;
  long seenButForRepeats;
  private long lastRole;

  void add(Turn heard) {
    seen = Schedule.mix(seen, heard.key);
    if (heard.role != lastRole) {
      seenButForRepeats = Schedule.mix(seenButForRepeats, heard.role);
      lastRole = heard.role;
    }
  }
}

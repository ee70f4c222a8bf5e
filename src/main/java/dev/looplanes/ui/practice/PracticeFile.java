package dev.looplanes.ui.practice;

import dev.looplanes.misconceptions.Misconception;
import dev.looplanes.narration.Phrases;
import dev.looplanes.practice.Mastery;
import dev.looplanes.ui.files.StateFile;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;

/** How the record of practice is kept. */
final class PracticeFile extends StateFile<PracticeRecord> {
  private static final int VERSION = 1;

  PracticeFile(Path stateFolder, Consumer<Path> setAside) {
    super(stateFolder, "practice", VERSION, PracticeRecord.NONE, setAside);
  }

  @Override
  protected PracticeRecord decode(Properties fields) {
    Map<Misconception, Mastery.Evidence> rules = new EnumMap<>(Misconception.class);
    for (Misconception rule : Misconception.values()) {
      if (fields.containsKey(Phrases.key("rule", rule))) {
        List<String> parts = parts(fields, Phrases.key("rule", rule), 4);
        rules.put(
            rule,
            new Mastery.Evidence(
                Mastery.Standing.valueOf(parts.get(0).toUpperCase(Locale.ROOT)),
                Integer.parseInt(parts.get(1)),
                Integer.parseInt(parts.get(2)),
                Integer.parseInt(parts.get(3))));
      }
    }
    List<RoundResult> rounds = new ArrayList<>();
    while (fields.containsKey(keyOfRound(rounds.size()))) {
      List<String> parts = parts(fields, keyOfRound(rounds.size()), 3);
      try {
        rounds.add(
            new RoundResult(
                Integer.parseInt(parts.get(0)),
                Duration.ofSeconds(Integer.parseInt(parts.get(1))),
                LocalDate.parse(parts.get(2))));
      } catch (DateTimeException e) {
        throw new IllegalArgumentException(e);
      }
    }
    return new PracticeRecord(
        new Mastery(
            number(fields, "answered"), number(fields, "right"), number(fields, "skill"), rules),
        List.copyOf(rounds));
  }

  @Override
  protected void encode(PracticeRecord kept, Properties fields) {
    Mastery mastery = kept.mastery();
    fields.setProperty("answered", Integer.toString(mastery.answered()));
    fields.setProperty("right", Integer.toString(mastery.right()));
    fields.setProperty("skill", Integer.toString(mastery.skill()));
    mastery
        .rules()
        .forEach(
            (rule, seen) ->
                fields.setProperty(
                    Phrases.key("rule", rule),
                    Phrases.nameOf(seen.standing())
                        + " "
                        + seen.streak()
                        + " "
                        + seen.misses()
                        + " "
                        + seen.lastSeen()));
    for (int i = 0; i < kept.rounds().size(); i++) {
      RoundResult round = kept.rounds().get(i);
      fields.setProperty(
          keyOfRound(i), round.right() + " " + round.time().toSeconds() + " " + round.date());
    }
  }

  private static String keyOfRound(int index) {
    return "round." + (index + 1);
  }

  private static int number(Properties fields, String key) {
    return Integer.parseInt(fields.getProperty(key, ""));
  }

  private static List<String> parts(Properties fields, String key, int count) {
    List<String> parts = List.of(fields.getProperty(key, "").split(" ", -1));
    if (parts.size() != count) {
      throw new IllegalArgumentException(key);
    }
    return parts;
  }
}

package dev.looplanes.practice;

import dev.looplanes.misconceptions.Misconception;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;

/**
 * Writes one program from snippets. Whether it makes a good puzzle is for the dealer to find out.
 */
final class ProgramWriter {
  static final int MOST_LINES = 14;

  private static final Pattern PLACE =
      Pattern.compile("\\b(LOG|LETTER|MICRO|TICK|MACRO|NAME|OTHER|THING|SOON|LATE)\\b");
  private static final List<String> FUNCTIONS =
      List.of(
          "load", "save", "start", "check", "send", "run", "sync", "render", "update", "connect");
  private static final List<String> PROMISES =
      List.of("ready", "job", "task", "done", "user", "reply");

  /** Far enough apart that no ordinary delay swaps two of them. */
  private static final List<Integer> SOON = List.of(50, 100, 150);

  private static final List<Integer> LATE = List.of(250, 300, 500);

  private final Random random;
  private final Level level;
  private final List<Snippet> chosen = new ArrayList<>();
  private final Deque<String> functions;
  private final Deque<String> promises;
  private final Deque<Integer> soon;
  private final Deque<Integer> late;

  /** On a busy machine any timer can race an immediate, so a program has only one kind. */
  private boolean usesImmediates;

  private char letter = 'A';

  ProgramWriter(Level level, Random random) {
    this.level = level;
    this.random = random;
    functions = new ArrayDeque<>(shuffled(FUNCTIONS));
    promises = new ArrayDeque<>(shuffled(PROMISES));
    soon = new ArrayDeque<>(shuffled(SOON));
    late = new ArrayDeque<>(shuffled(LATE));
  }

  /** With a snippet for the first of these, and for as many of the next as there is room for. */
  String write(List<Misconception> wanted) {
    chosen.add(Snippet.LOG);
    boolean isBroad = random.nextBoolean();
    for (Misconception model : wanted) {
      if (chosen.stream().noneMatch(snippet -> snippet.exposes().contains(model))) {
        shuffled(Snippet.ALL).stream()
            .filter(
                snippet ->
                    snippet.exposes().contains(model)
                        && (fits(snippet) || chosen.size() == 1)
                        && suitsTheLevel(snippet))
            .max(
                Comparator.comparingLong(
                    snippet ->
                        isBroad ? snippet.exposes().stream().filter(wanted::contains).count() : 0))
            .ifPresent(chosen::add);
      }
    }
    // A plain callback tells apart models that would otherwise agree.
    shuffled(Snippet.ALL).stream()
        .filter(snippet -> snippet.lines() == 1 && fits(snippet) && suitsTheLevel(snippet))
        .findFirst()
        .ifPresent(chosen::add);
    usesImmediates =
        level != Level.FIRST
            && random.nextBoolean()
            && chosen.stream().noneMatch(snippet -> snippet.text().contains("SOON"));
    List<Snippet> ordered = new ArrayList<>(shuffled(chosen.subList(1, chosen.size())));
    ordered.add(Snippet.LOG);
    if (fits(Snippet.LOG) && random.nextBoolean()) {
      ordered.add(0, Snippet.LOG);
    }
    return join(ordered);
  }

  /** How many of these its snippets are meant to expose, which costs no run to find out. */
  long aimedAt(List<Misconception> models) {
    return models.stream()
        .filter(model -> chosen.stream().anyMatch(snippet -> snippet.exposes().contains(model)))
        .count();
  }

  private boolean fits(Snippet next) {
    return next.lines() + chosen.stream().mapToInt(Snippet::lines).sum() <= level.mostLines
        && next.prints() + chosen.stream().mapToInt(Snippet::prints).sum() <= level.mostPrints
        && !(next.text().contains("SOON")
            && chosen.stream().filter(snippet -> snippet.text().contains("SOON")).count() == 2);
  }

  private boolean suitsTheLevel(Snippet snippet) {
    return level != Level.FIRST
        || !snippet.text().contains("TICK")
        || snippet.exposes().contains(Misconception.TICK_ALWAYS_WINS);
  }

  /** With a blank line around each block, if all of those fit. */
  private String join(List<Snippet> ordered) {
    StringBuilder spaced = new StringBuilder();
    Snippet before = null;
    for (Snippet snippet : ordered) {
      spaced
          .append(before == null ? "" : before.lines() > 2 || snippet.lines() > 2 ? "\n\n" : "\n")
          .append(fill(snippet.text()));
      before = snippet;
    }
    String program = spaced.toString();
    return program.lines().count() <= MOST_LINES ? program : program.replace("\n\n", "\n");
  }

  private String fill(String text) {
    Map<String, String> own = new HashMap<>();
    String blocks =
        text.replace("LATER(", usesImmediates ? "setImmediate(" : "setTimeout(")
            .replaceAll("(?m)^}\\)$", usesImmediates ? "});" : "}, 0);");
    return PLACE
        .matcher(blocks)
        .replaceAll(
            place ->
                switch (place.group()) {
                  case "LETTER" -> nextLetter();
                  case "LOG" -> log();
                  case "TICK" -> "process.nextTick(() => " + log() + ")";
                  case "MICRO" ->
                      isNested(blocks, place.start())
                              || (level != Level.FIRST && random.nextInt(3) == 0)
                          ? "queueMicrotask(() => " + log() + ")"
                          : "Promise.resolve().then(() => " + log() + ")";
                  case "MACRO" ->
                      usesImmediates
                          ? "setImmediate(() => " + log() + ")"
                          : "setTimeout(() => " + log() + ", 0)";
                  case "SOON" -> own.computeIfAbsent("SOON", unused -> soon.remove().toString());
                  case "LATE" -> own.computeIfAbsent("LATE", unused -> late.remove().toString());
                  case "THING" -> own.computeIfAbsent("THING", unused -> promises.remove());
                  default -> own.computeIfAbsent(place.group(), unused -> functions.remove());
                });
  }

  /** There the longer form would not fit a projector's 48 columns. */
  private static boolean isNested(String text, int place) {
    return place > 0 && text.charAt(place - 1) == ' ';
  }

  private String log() {
    return "console.log(" + nextLetter() + ")";
  }

  private String nextLetter() {
    return "'" + letter++ + "'";
  }

  private <T> List<T> shuffled(List<T> all) {
    List<T> copy = new ArrayList<>(all);
    Collections.shuffle(copy, random);
    return copy;
  }
}

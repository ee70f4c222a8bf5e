package dev.looplanes.lessons;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What must hold of a fixed program, in every order. */
public sealed interface Goal {
  /** Exactly these lines, on standard output. */
  record Prints(List<String> lines) implements Goal {}

  record TimersOnTime(Duration late) implements Goal {}

  /** By itself, and with status 0. */
  record Exits() implements Goal {}

  record EndsWithin(Duration time) implements Goal {}

  /** Every request for this path, with a status below 400. */
  record AnswersWithin(String path, Duration time) implements Goal {}

  record NoFindings() implements Goal {}

  /** As a lesson writes it. Several lines hold one printed line each. */
  static Optional<Goal> parse(String text) {
    Matcher prints = Pattern.compile("(?is)prints:?\\s+(.+)").matcher(text);
    if (prints.matches()) {
      String list = prints.group(1);
      return Optional.of(
          new Prints(
              Stream.of(list.split(text.contains("\n") ? "\n" : ",", -1))
                  .map(String::strip)
                  .filter(line -> !line.isEmpty())
                  .toList()));
    }
    String words = text.replaceAll("\\s+", " ").replaceFirst("\\.$", "");
    Matcher timed =
        Pattern.compile(
                "(?i)(?:(no timer is over)|(?:it )?ends within|(?:GET )?(/\\S*) answers within) (\\d{1,7}) ?(ms|s)(?: late)?")
            .matcher(words);
    if (timed.matches()) {
      long amount = Long.parseLong(timed.group(3));
      Duration time =
          timed.group(4).equalsIgnoreCase("s")
              ? Duration.ofSeconds(amount)
              : Duration.ofMillis(amount);
      return Optional.of(
          timed.group(1) != null
              ? new TimersOnTime(time)
              : timed.group(2) != null
                  ? new AnswersWithin(timed.group(2), time)
                  : new EndsWithin(time));
    }
    if (words.matches("(?i)(the process )?exits")) {
      return Optional.of(new Exits());
    }
    return words.equalsIgnoreCase("no findings") ? Optional.of(new NoFindings()) : Optional.empty();
  }
}

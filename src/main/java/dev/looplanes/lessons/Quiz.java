package dev.looplanes.lessons;

import static java.util.Objects.requireNonNull;

import dev.looplanes.trace.Event;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a program prints, as cards for a learner to put in order. */
public final class Quiz {
  /** More than this is a chore, so a longer output is asked about up to here. */
  static final int MOST_CARDS = 10;

  private static final int LONGEST_CARD = 2000;
  private static final int MOST_SHUFFLES = 20;

  /**
   * A guess, held against the possible order that agrees with it longest.
   *
   * @param order the index of that order among the outcomes
   * @param agreeing how many cards from the top stand as in it
   */
  public record Mark(int order, int agreeing, boolean isRight) {}

  /**
   * Where a run first goes another way than a guess.
   *
   * @param place from 0
   * @param step where the callback starts that prints something else, or where it prints that
   */
  public record Departure(int place, Output guessed, Output printed, int step) {}

  private record Place(String card, int offset) {}

  private final List<String> cards;
  private final int unasked;

  private Quiz(List<String> cards, int unasked) {
    this.cards = cards;
    this.unasked = unasked;
  }

  /** Absent unless the program prints at least two different things. */
  public static Optional<Quiz> of(Trace trace) {
    List<String> writes =
        writesOf(trace)
            .map(Output::text)
            .filter(text -> !text.isBlank() && text.length() <= LONGEST_CARD)
            .toList();
    List<String> cards = writes.stream().limit(MOST_CARDS).toList();
    return cards.stream().distinct().count() < 2
        ? Optional.empty()
        : Optional.of(new Quiz(cards, writes.size() - cards.size()));
  }

  private static Stream<Output> writesOf(Trace trace) {
    return trace.outputs().stream().filter(output -> output.channel() == Output.Channel.STDOUT);
  }

  /** How many later writes have no card. */
  public int unasked() {
    return unasked;
  }

  /** Never in the order in which the run printed them. */
  public List<String> shuffled(Random random) {
    List<String> shuffled = new ArrayList<>(cards);
    for (int tries = 0; tries < MOST_SHUFFLES && shuffled.equals(cards); tries++) {
      Collections.shuffle(shuffled, random);
    }
    if (shuffled.equals(cards)) {
      Collections.rotate(shuffled, 1);
    }
    return shuffled;
  }

  /** Of orders that agree as long, the one that is playing is preferred, and then the likelier. */
  public Mark mark(List<String> guess, List<String> stdoutOfEachOrder, int playing) {
    int best = playing;
    int longest = agreeing(guess, placesIn(stdoutOfEachOrder.get(playing)));
    for (int order = 0; order < stdoutOfEachOrder.size(); order++) {
      int agreeing = agreeing(guess, placesIn(stdoutOfEachOrder.get(order)));
      if (agreeing > longest) {
        best = order;
        longest = agreeing;
      }
    }
    return new Mark(best, longest, longest == cards.size());
  }

  private static int agreeing(List<String> guess, List<Place> places) {
    int count = 0;
    while (count < places.size() && places.get(count).card.equals(guess.get(count))) {
      count++;
    }
    return count;
  }

  /** Absent if the run agrees with the guess for as long as it prints the cards. */
  public Optional<Departure> departure(List<String> guess, Trace trace) {
    List<Place> places = placesIn(trace.textOn(Output.Channel.STDOUT));
    int place = agreeing(guess, places);
    return places.stream()
        .skip(place)
        .filter(later -> later.card.equals(guess.get(place)))
        .findFirst()
        .map(
            guessed -> {
              Output printed = writeAt(trace, places.get(place).offset);
              int after = place == 0 ? 0 : writeAt(trace, places.get(place - 1).offset).step();
              Output expected = writeAt(trace, guessed.offset);
              int step =
                  expected.number() == printed.number()
                      ? printed.step()
                      : startOf(printed, after, trace);
              return new Departure(place, expected, printed, step);
            });
  }

  /**
   * Whether no real run can print the guess. Where orders may be missing, that is known only if the
   * run goes another way before anything could have varied.
   */
  public static boolean isRuledOut(Optional<Departure> departure, Trace trace, Verdict verdict) {
    return verdict.complete()
        || departure.filter(at -> at.printed.step() < firstStepThatCanVary(trace)).isPresent();
  }

  private static int firstStepThatCanVary(Trace trace) {
    int step = 0;
    while (step < trace.steps().size() && trace.steps().get(step).state().phase() == null) {
      step++;
    }
    return trace.draws().isEmpty() ? step : Math.min(step, trace.draws().get(0).step());
  }

  private static Output writeAt(Trace trace, int offset) {
    Iterator<Output> writes = writesOf(trace).iterator();
    Output write = writes.next();
    for (int end = write.text().length(); end <= offset; end += write.text().length()) {
      write = writes.next();
    }
    return write;
  }

  /** The start of the callback that prints it, unless that was running at the given step. */
  private static int startOf(Output printed, int after, Trace trace) {
    for (int index = printed.step(); index > after; index--) {
      if (trace.steps().get(index).event() instanceof Event.Started started
          && started.number() == printed.number()) {
        return index;
      }
    }
    return printed.step();
  }

  /** The cards in the order in which that output has them. */
  private List<Place> placesIn(String stdout) {
    Map<String, Pattern> patterns = new HashMap<>();
    cards.forEach(card -> patterns.computeIfAbsent(card, text -> patternFor(text, stdout)));
    List<String> left = new ArrayList<>(cards);
    left.sort(Comparator.comparingInt(String::length).reversed());
    List<Place> places = new ArrayList<>();
    int offset = 0;
    while (offset < stdout.length() && !left.isEmpty()) {
      int lineEnd = stdout.indexOf('\n', offset);
      int next = lineEnd < 0 ? stdout.length() : lineEnd + 1;
      for (String card : left) {
        Matcher here =
            requireNonNull(patterns.get(card)).matcher(stdout).region(offset, stdout.length());
        if (here.lookingAt()) {
          places.add(new Place(card, offset));
          left.remove(card);
          next = here.end();
          break;
        }
      }
      offset = next;
    }
    return places;
  }

  /** A card that holds a time or a random id has other words there in another order. */
  private static Pattern patternFor(String card, String stdout) {
    return Pattern.compile(
        stdout.contains(card)
            ? Pattern.quote(card)
            : Stream.of(Output.VALUE.split(card, -1))
                .map(Pattern::quote)
                .collect(Collectors.joining(Output.VALUE.pattern())));
  }
}

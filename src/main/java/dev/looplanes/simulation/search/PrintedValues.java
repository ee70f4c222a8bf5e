package dev.looplanes.simulation.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The printed words that are times or random values, and so no part of an order. A word is taken
 * for one only once it has been seen to change while the callbacks ran in the same order.
 */
final class PrintedValues {
  /** A number with its unit or separators, an id, or any other word. */
  private static final Pattern WORD =
      Pattern.compile("(?:[^\\s,'\"`()\\[\\]{}]|(?<=\\d),(?=\\d))++");

  private static final String VALUE = "\1";
  private static final String NUMBER = "\2";
  private static final String ID = "\3";
  private static final int SHORTEST_ID = 4;
  private static final int MOST_FORMS = 256;

  private record Shape(int place, int words) {}

  /** For each, what its words are: a value, an id, some other number, or themselves. */
  private final Map<Shape, Set<List<String>>> forms = new HashMap<>();

  private final Set<Integer> places = new HashSet<>();

  /** The runs differ in nothing but times and random values. True if they show a new one. */
  boolean learnFrom(Transcript one, Transcript other) {
    List<Transcript.Write> first = one.writes();
    List<Transcript.Write> second = other.writes();
    if (!placesOf(first).equals(placesOf(second)) || sorted(first).equals(sorted(second))) {
      return false;
    }
    boolean hasLearnt = false;
    for (int i = 0; i < first.size(); i++) {
      if (!withoutValues(first.get(i)).equals(withoutValues(second.get(i)))) {
        hasLearnt |= learn(first.get(i).place(), wordsOf(first.get(i)), wordsOf(second.get(i)));
      }
    }
    return hasLearnt;
  }

  private static List<Integer> placesOf(List<Transcript.Write> writes) {
    return writes.stream().map(Transcript.Write::place).toList();
  }

  /** The same lines in another order are another order. */
  private static List<String> sorted(List<Transcript.Write> writes) {
    return writes.stream().map(Transcript.Write::text).sorted().toList();
  }

  private boolean learn(int place, List<String> words, List<String> others) {
    if (words.size() != others.size()) {
      return false;
    }
    List<String> form = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      String other = others.get(i);
      if (hasADigit(word) && hasADigit(other)) {
        form.add(word.equals(other) ? NUMBER : VALUE);
      } else {
        form.add(isAnId(word, other) || isAnId(other, word) ? ID : word);
      }
    }
    Set<List<String>> known =
        forms.computeIfAbsent(new Shape(place, words.size()), shape -> new LinkedHashSet<>());
    if (form.stream().noneMatch(PrintedValues::varies) || known.size() == MOST_FORMS) {
      return false;
    }
    places.add(place);
    return known.add(form);
  }

  /** A random id has no digit now and then, but is as long as ever. */
  private static boolean isAnId(String word, String other) {
    return hasADigit(word)
        && word.chars().anyMatch(Character::isLetter)
        && word.length() >= SHORTEST_ID
        && Math.abs(word.length() - other.length()) <= 1;
  }

  private static boolean varies(String part) {
    return part.equals(VALUE) || part.equals(ID);
  }

  private static boolean hasADigit(String word) {
    return word.chars().anyMatch(unit -> unit >= '0' && unit <= '9');
  }

  private static List<String> wordsOf(Transcript.Write write) {
    return WORD.matcher(write.text()).results().map(MatchResult::group).toList();
  }

  /** Padding goes too, since it follows the width of a value. */
  String withoutValues(Transcript.Write write) {
    if (!places.contains(write.place())) {
      return write.text();
    }
    List<String> words = wordsOf(write);
    List<String> kept = new ArrayList<>(words);
    for (List<String> form : forms.getOrDefault(new Shape(write.place(), words.size()), Set.of())) {
      if (IntStream.range(0, words.size()).allMatch(i -> fits(words.get(i), form.get(i)))) {
        IntStream.range(0, words.size())
            .filter(i -> varies(form.get(i)))
            .forEach(i -> kept.set(i, VALUE));
      }
    }
    return kept.equals(words) ? write.text() : String.join(" ", kept) + "\n";
  }

  private static boolean fits(String word, String wanted) {
    return switch (wanted) {
      case ID -> true;
      case VALUE, NUMBER -> hasADigit(word);
      default -> word.equals(wanted);
    };
  }
}

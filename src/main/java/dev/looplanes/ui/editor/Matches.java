package dev.looplanes.ui.editor;

import dev.looplanes.trace.Hint;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Where a text holds what the user looks for, taken literally. */
final class Matches {
  private final int[] starts;
  private final int length;

  Matches(String text, String sought, boolean matchesCase) {
    length = sought.length();
    int flags =
        Pattern.LITERAL | (matchesCase ? 0 : Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    IntStream.Builder found = IntStream.builder();
    Matcher matcher = Pattern.compile(sought, flags).matcher(text);
    while (length > 0 && matcher.find()) {
      found.add(matcher.start());
    }
    starts = found.build().toArray();
  }

  int count() {
    return starts.length;
  }

  /** The place, from 1, of the match that is just this stretch; 0 if none is. */
  int placeOf(int start, int end) {
    return end - start == length ? Math.max(0, Arrays.binarySearch(starts, start) + 1) : 0;
  }

  /** Selects the first that starts there or later, going round at the end. */
  Optional<TextEdit> next(int from) {
    return select(indexFrom(from));
  }

  Optional<TextEdit> previous(int before) {
    return select(indexFrom(before) - 1);
  }

  private int indexFrom(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found < 0 ? -found - 1 : found;
  }

  private Optional<TextEdit> select(int index) {
    if (starts.length == 0) {
      return Optional.empty();
    }
    int start = starts[Math.floorMod(index, starts.length)];
    return Optional.of(new TextEdit(List.of(), start, start + length));
  }

  /** The caret ends after the first. */
  Optional<TextEdit> replaceAll(String replacement) {
    if (starts.length == 0) {
      return Optional.empty();
    }
    int caret = starts[0] + replacement.length();
    return Optional.of(
        new TextEdit(
            Arrays.stream(starts)
                .mapToObj(start -> new Hint.Edit(start, start + length, replacement))
                .toList(),
            caret,
            caret));
  }

  /** How much longer the text is once all are replaced. */
  long growthWith(String replacement) {
    return (long) starts.length * (replacement.length() - length);
  }
}

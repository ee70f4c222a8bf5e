package dev.looplanes.analysis.edit;

import static dev.looplanes.analysis.edit.CommonSubsequence.NONE;

import dev.looplanes.js.syntax.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Two texts of one file, line by line. Indentation is no change. Lines count from 0. */
public final class FileDiff {
  private static final Pattern TOKEN = Pattern.compile("\\w++|\\S");

  /** A word or a sign, and its offset in the file. */
  private record Token(String text, int start) {}

  /** A text's lines without their indentation, and the offset at which each then starts. */
  private record Lines(List<String> texts, List<Integer> starts) {
    static Lines of(Source source) {
      List<String> whole = source.text().stripTrailing().lines().toList();
      List<Integer> starts = new ArrayList<>();
      int offset = 0;
      for (String line : whole) {
        starts.add(offset + line.length() - line.stripLeading().length());
        offset += line.length() + 1;
      }
      return new Lines(whole.stream().map(String::strip).toList(), starts);
    }

    /** Of the given lines, those whose text no other of them has. */
    Map<String, Integer> unique(BitSet lines) {
      Map<String, Integer> byText = new HashMap<>();
      lines.stream().forEach(line -> byText.merge(texts.get(line), line, (one, other) -> NONE));
      byText.values().removeIf(line -> line == NONE);
      return byText;
    }

    List<Token> tokens(BitSet lines) {
      List<Token> tokens = new ArrayList<>();
      for (int line : lines.stream().toArray()) {
        for (Matcher found = TOKEN.matcher(texts.get(line)); found.find(); ) {
          tokens.add(new Token(found.group(), starts.get(line) + found.start()));
        }
      }
      return tokens;
    }
  }

  private final Source before;
  private final Source after;
  private final Lines oldLines;
  private final Lines newLines;
  private final int[] kept;
  private final BitSet removed = new BitSet();
  private final BitSet added = new BitSet();
  private final Map<Integer, Integer> movedLines = new HashMap<>();
  private final Map<Integer, Integer> keptTokens = new HashMap<>();

  FileDiff(Source before, Source after) {
    this.before = before;
    this.after = after;
    oldLines = Lines.of(before);
    newLines = Lines.of(after);
    kept = CommonSubsequence.of(oldLines.texts, newLines.texts);
    IntStream.range(0, kept.length).filter(line -> kept[line] == NONE).forEach(removed::set);
    added.set(0, newLines.texts.size());
    Arrays.stream(kept).filter(line -> line != NONE).forEach(added::clear);
    followChangedLines();
  }

  private void followChangedLines() {
    BitSet oldRest = (BitSet) removed.clone();
    BitSet newRest = (BitSet) added.clone();
    Map<String, Integer> arrived = newLines.unique(added);
    oldLines
        .unique(removed)
        .forEach(
            (text, from) -> {
              Integer to = arrived.get(text);
              if (to != null) {
                movedLines.put(from, to);
                oldRest.clear(from);
                newRest.clear(to);
              }
            });
    List<Token> oldTokens = oldLines.tokens(oldRest);
    List<Token> newTokens = newLines.tokens(newRest);
    int[] partners =
        CommonSubsequence.of(
            oldTokens.stream().map(Token::text).toList(),
            newTokens.stream().map(Token::text).toList());
    for (int i = 0; i < partners.length; i++) {
      if (partners[i] != NONE) {
        keptTokens.put(oldTokens.get(i).start, newTokens.get(partners[i]).start);
      }
    }
  }

  /** Empty if the file ran only after the edit. */
  public Source before() {
    return before;
  }

  /** Empty if the file ran only before the edit. */
  public Source after() {
    return after;
  }

  public boolean isRemoved(int line) {
    return removed.get(line);
  }

  public boolean isAdded(int line) {
    return added.get(line);
  }

  /** The later text's new lines that are not blank, from 1 as an editor numbers them. */
  Set<Integer> changedLines() {
    return added.stream()
        .filter(line -> !newLines.texts.get(line).isEmpty())
        .mapToObj(line -> line + 1)
        .collect(Collectors.toUnmodifiableSet());
  }

  public boolean isUnchanged() {
    return removed.isEmpty() && added.isEmpty();
  }

  /** Where the token at an offset of the earlier text stands in the later one; -1 if it is gone. */
  int follow(int offset) {
    int found = Collections.binarySearch(oldLines.starts, offset);
    int line = found >= 0 ? found : -found - 2;
    if (line < 0) {
      return NONE;
    }
    int to = movedLines.getOrDefault(line, kept[line]);
    return to == NONE
        ? keptTokens.getOrDefault(offset, NONE)
        : newLines.starts.get(to) + offset - oldLines.starts.get(line);
  }
}

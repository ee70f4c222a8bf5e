package dev.looplanes.narration;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Shortens long labels, but never so that two of them become alike. */
final class Abbreviations {
  /** About what a chip holds on a projector. */
  static final int LENGTH = 22;

  /** Cutting a character or two would gain nothing. */
  static final int LONGEST_UNCUT = 26;

  private static final int ROOMY_LENGTH = 28;

  /** In the order in which they are tried. */
  private static final List<UnaryOperator<String>> CUTS =
      List.of(
          label -> withoutTheEnd(label, LENGTH),
          label -> withoutTheEnd(label, ROOMY_LENGTH),
          label -> withoutTheMiddle(label, ROOMY_LENGTH));

  private final Map<String, String> shortened = new HashMap<>();

  Abbreviations(Set<String> labels) {
    for (UnaryOperator<String> cut : CUTS) {
      labels.stream()
          .collect(Collectors.groupingBy(cut))
          .forEach(
              (brief, alike) -> {
                if (alike.size() == 1) {
                  shortened.putIfAbsent(alike.get(0), brief);
                }
              });
    }
    labels.forEach(label -> shortened.putIfAbsent(label, label));
  }

  String of(String label) {
    if (label.length() <= LONGEST_UNCUT) {
      return label;
    }
    String known = shortened.get(label);
    return known != null ? known : withoutTheEnd(label, LENGTH);
  }

  private static String withoutTheEnd(String label, int length) {
    if (label.length() <= length) {
      return label;
    }
    String start = label.substring(0, boundary(label, length - 2, -1)).stripTrailing();
    String closers = closers(start);
    int bracket = label.indexOf('(');
    if (bracket >= start.length() - 1 && bracket < length) {
      return label.substring(0, bracket) + "(…)";
    }
    int comma = start.lastIndexOf(',');
    if (closers.equals(")") && comma > 0 && closers(start.substring(0, comma)).equals(closers)) {
      // An argument that is not text is left out whole.
      return start.substring(0, comma) + ", …)";
    }
    return start + "…" + closers;
  }

  private static String withoutTheMiddle(String label, int length) {
    if (label.length() <= length) {
      return label;
    }
    return label.substring(0, boundary(label, length / 2, -1)).stripTrailing()
        + "…"
        + label.substring(boundary(label, label.length() - length / 2, 1)).stripLeading();
  }

  /** The edge of a word, if there is one close by in that direction. */
  private static int boundary(String label, int wanted, int direction) {
    for (int at = wanted; Math.abs(at - wanted) <= 5; at += direction) {
      if (label.charAt(at) == ' ' || label.charAt(at - 1) == ' ') {
        return at;
      }
    }
    return Character.isLowSurrogate(label.charAt(wanted)) ? wanted + direction : wanted;
  }

  /** The quote and the brackets that are still open. */
  private static String closers(String start) {
    StringBuilder open = new StringBuilder();
    boolean quoted = false;
    for (int i = 0; i < start.length(); i++) {
      char c = start.charAt(i);
      if (!open.isEmpty() && c == open.charAt(0)) {
        open.deleteCharAt(0);
        quoted = false;
      } else if (!quoted && "'\"`(".indexOf(c) >= 0) {
        quoted = c != '(';
        open.insert(0, quoted ? c : ')');
      }
    }
    return open.toString();
  }
}

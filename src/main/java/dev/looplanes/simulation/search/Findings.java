package dev.looplanes.simulation.search;

import static java.util.Objects.requireNonNull;

import dev.looplanes.loop.timing.Chance;
import dev.looplanes.trace.Variation;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The different orders among the runs so far. Runs that differ only in values are one order. */
final class Findings {
  private static final int MOST_REMEMBERED = 256;

  /** Two runs with the same one can differ in nothing but times and random values. */
  private record Course(long seen, Order.@Nullable Timing timing) {}

  private static final class Finding {
    Order order;
    Transcript transcript;

    /** The kinds of the first departures that led to it. */
    @Nullable Set<Variation> departures;

    Finding(Order order, Transcript transcript) {
      this.order = order;
      this.transcript = transcript;
    }
  }

  private final PrintedValues values = new PrintedValues();
  private final Set<Variation> printedValues = EnumSet.noneOf(Variation.class);
  private final Map<Course, Transcript> courses = new HashMap<>();
  private Map<String, Finding> byFingerprint = new LinkedHashMap<>();

  int size() {
    return byFingerprint.size();
  }

  private String fingerprintOf(Transcript transcript) {
    return transcript.fingerprint(values::withoutValues);
  }

  boolean has(Transcript transcript) {
    return byFingerprint.containsKey(fingerprintOf(transcript));
  }

  void add(Trial trial) {
    Finding finding =
        byFingerprint.computeIfAbsent(
            fingerprintOf(trial.transcript()),
            unused -> new Finding(trial.order(), trial.transcript()));
    // An ordinary sample shows an order better than one at the ends of the range.
    if (Chance.isExtreme(finding.order.seed()) && trial.order().hasUsualTiming()) {
      finding.order = trial.order();
      finding.transcript = trial.transcript();
    }
  }

  /** True if no run with departures had printed this order yet. */
  boolean reach(Trial added, Set<Variation> departures) {
    Finding finding = requireNonNull(byFingerprint.get(fingerprintOf(added.transcript())));
    boolean isNew = finding.departures == null;
    finding.departures = isNew ? departures : finding.departures;
    return isNew;
  }

  void learnValuesFrom(Trial trial) {
    if (!trial.drewValues()) {
      return;
    }
    compare(trial, new Course(trial.schedule().seen(), null));
    if (!trial.drewOn(Variation.CHANCE)) {
      // With the same timing, only the clock can have decided how often a callback went round.
      compare(trial, new Course(trial.schedule().seenButForRepeats(), trial.order().timing()));
    }
  }

  private void compare(Trial trial, Course course) {
    Transcript twin = courses.get(course);
    if (twin == null && (courses.size() < MOST_REMEMBERED || !has(trial.transcript()))) {
      courses.put(course, trial.transcript());
    } else if (twin != null && values.learnFrom(twin, trial.transcript())) {
      Trial.VALUES.stream().filter(trial::drewOn).forEach(printedValues::add);
      Map<String, Finding> merged = new LinkedHashMap<>();
      byFingerprint.values().forEach(one -> merged.putIfAbsent(fingerprintOf(one.transcript), one));
      byFingerprint = merged;
    }
  }

  /** Whether an order other than the likeliest was first found in this way. */
  boolean hasAnyFoundBy(Predicate<Order> way) {
    return byFingerprint.values().stream().skip(1).anyMatch(finding -> way.test(finding.order));
  }

  /** What was departed from to reach the orders that other values alone do not give. */
  Set<Variation> sources() {
    Set<Variation> sources = EnumSet.noneOf(Variation.class);
    boolean byValues = hasAnyFoundBy(Order::hasUsualTiming);
    byFingerprint.values().stream()
        .filter(finding -> !(byValues && finding.order.hasUsualTiming()))
        .flatMap(finding -> Stream.ofNullable(finding.departures))
        .forEach(sources::addAll);
    return sources;
  }

  Set<Variation> printedValues() {
    return printedValues;
  }

  List<Outcomes.Outcome> outcomes() {
    return byFingerprint.values().stream()
        .map(finding -> Outcomes.Outcome.of(finding.order, finding.transcript))
        .toList();
  }
}

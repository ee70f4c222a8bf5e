package dev.looplanes.js.builtins.regexp;

import dev.looplanes.js.value.Halt;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.js.vm.meter.Meter;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** A pattern and its flags, ready to match. It has no state, so regular expressions share it. */
public final class CompiledPattern {
  /** Compiling cannot be cancelled, and is quadratic at worst. */
  private static final int LONGEST_SOURCE = 10_000;

  private static final int COST_PER_SOURCE_CHARACTER = 2000;
  private static final int COST_PER_MATCH = 60;

  private final String flags;
  private final Pattern pattern;
  private final Map<String, Integer> names;
  private final Map<Integer, Capture> captures;
  private final int groupCount;
  private final int longestInput;

  /** Throws the program's SyntaxError for a pattern that V8 rejects. */
  public CompiledPattern(Realm realm, String source, String flags) {
    if (flags.contains("v") || source.length() > LONGEST_SOURCE) {
      throw new Halt.Unsupported(flags.contains("v") ? "RegExp flag v" : "RegExp of this length");
    }
    realm.meter().spendOverhead((long) source.length() * COST_PER_SOURCE_CHARACTER);
    PatternParser parser = new PatternParser(realm, source, flags);
    try {
      Translation translation = new Translation(parser.parse(), flags);
      pattern =
          Pattern.compile(
              translation.java(),
              flags.contains("i") ? Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE : 0);
      captures = translation.captures();
      longestInput = translation.longestInput();
    } catch (PatternSyntaxException | StackOverflowError beyondJava) {
      throw new Halt.Unsupported("RegExp /" + source + "/");
    }
    this.flags = flags;
    this.names = Collections.unmodifiableMap(parser.names());
    this.groupCount = parser.groupCount();
  }

  /** The named groups' numbers, in the pattern's order. */
  public Map<String, Integer> names() {
    return names;
  }

  /** The first match from an index on, or only at that index if it is sticky. */
  public @Nullable Match match(Meter meter, String text, int from, boolean sticky) {
    if (text.length() > longestInput) {
      throw new Halt.Unsupported("RegExp with an unbounded lookbehind over a long text");
    }
    meter.spend(COST_PER_MATCH + groupCount * 8L);
    meter.spendOverhead(COST_PER_MATCH);
    Matcher matcher =
        pattern
            .matcher(new MeteredText(meter, text, flags))
            .useTransparentBounds(true)
            .useAnchoringBounds(false)
            .region(from, text.length());
    try {
      boolean found = sticky ? matcher.lookingAt() : matcher.find();
      // Positions that fail without a read are work too.
      meter.spendOverhead(sticky ? 0 : (found ? matcher.start() : text.length()) - from);
      return found ? toMatch(text, matcher) : null;
    } catch (StackOverflowError tooDeep) {
      throw new Halt.Unsupported("RegExp that repeats a group this many times");
    }
  }

  private Match toMatch(String text, Matcher matcher) {
    int[] bounds = new int[(groupCount + 1) * 2];
    Arrays.fill(bounds, -1);
    bounds[0] = matcher.start();
    bounds[1] = matcher.end();
    captures.forEach(
        (number, capture) -> {
          if (capture.tookPart(matcher)) {
            bounds[number * 2] = matcher.start(capture.group());
            bounds[number * 2 + 1] = matcher.end(capture.group());
          }
        });
    return new Match(text, bounds);
  }
}

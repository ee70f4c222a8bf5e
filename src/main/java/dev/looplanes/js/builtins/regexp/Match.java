package dev.looplanes.js.builtins.regexp;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Realm;

/** Where a pattern and its groups matched. Group 0 is the whole. */
public final class Match {
  private final String input;
  private final int[] bounds;

  Match(String input, int[] bounds) {
    this.input = input;
    this.bounds = bounds;
  }

  /** Includes group 0. */
  public int groups() {
    return bounds.length / 2;
  }

  /** Negative if the group took no part. */
  public int start(int group) {
    return bounds[group * 2];
  }

  public int end(int group) {
    return bounds[group * 2 + 1];
  }

  /** {@code undefined} if the group took no part. */
  public Value text(Realm realm, int group) {
    realm.meter().spend(8, 64);
    realm.chargeText(end(group) - start(group));
    return start(group) < 0 ? UNDEFINED : string(input.substring(start(group), end(group)));
  }
}

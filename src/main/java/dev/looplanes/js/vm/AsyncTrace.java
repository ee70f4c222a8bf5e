package dev.looplanes.js.vm;

import dev.looplanes.js.value.JsObject;
import java.util.ArrayList;
import java.util.List;

/**
 * The lines of a stack trace for what waits on the running job. As in V8, the trail goes from
 * promise to promise, and ends at one that has no reaction or several.
 */
final class AsyncTrace {
  private static final int LINK_COST = 4;

  private AsyncTrace() {}

  static List<String> lines(Realm realm, int most) {
    List<String> lines = new ArrayList<>();
    Reaction running = realm.promises().tracedReaction();
    JsObject awaited = running == null ? null : running.derivedPromise();
    // Promises can wait for each other in a ring. A mark that moves on ever more rarely finds it.
    JsObject mark = null;
    for (int links = 1;
        lines.size() < most && awaited != mark && awaited instanceof JsPromise promise;
        links++) {
      Reaction reaction = promise.firstReaction;
      if (reaction == null || reaction.next != null) {
        break;
      }
      realm.meter().spendOverhead(LINK_COST);
      reaction.nameInTrace().ifPresent(waiter -> lines.add("async " + waiter));
      mark = Integer.bitCount(links) == 1 ? promise : mark;
      awaited = reaction.leadsTo();
    }
    return lines;
  }
}

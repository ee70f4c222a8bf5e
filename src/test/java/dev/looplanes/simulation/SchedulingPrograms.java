package dev.looplanes.simulation;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.trace.Environment;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * Writes a random program whose callbacks schedule each other in every way, and note when they run.
 */
final class SchedulingPrograms {
  private static final int DEEPEST = 3;

  /** Each {@code @} becomes the body of a callback. */
  private static final List<String> WITHIN_A_DRAIN =
      List.of(
          "process.nextTick(() => { @ });",
          "queueMicrotask(() => { @ });",
          "Promise.resolve().then(() => { @ });",
          "Promise.resolve().then(() => { @ return Promise.resolve(); }).then(() => { @ });",
          "Promise.reject().then(() => {}).catch(() => { @ }).finally(() => { @ }).then(() => { @ });",
          "new Promise((resolve) => resolve(Promise.resolve())).then(() => { @ });",
          "Promise.all([1, Promise.resolve().then(() => { @ })]).then(() => { @ });",
          "Promise.any([Promise.reject(), { then(resolve) { @ resolve(); } }]).then(() => { @ });",
          "(async () => { @ await null; @ return Promise.resolve(); })().then(() => { @ });",
          "(async () => { await new Promise((resolve) => process.nextTick(resolve)); @ })();",
          "(async () => { for await (const n of [1, 2]) { @ break; } @ })();",
          "(async () => { for await (const n of (async function* () { yield* [1]; @ })()) { @ } })();",
          "Promise.reject(new Error());",
          "process.nextTick(() => { @ throw new Error(); });");

  private static final List<String> THROUGH_THE_LOOP =
      List.of(
          "setImmediate(() => { @ });",
          "setImmediate(() => { @ throw new Error(); });",
          "setImmediate(() => { @ }).unref();",
          "setTimeout(() => { @ }, 0);",
          "setTimeout(() => { @ throw new Error(); }, 1);",
          "setTimeout(() => { @ }, 40);",
          "{ const timer = setTimeout(() => { @ }, 0); setImmediate(() => clearTimeout(timer)); }",
          "{ let n = 0; const timer = setInterval(() => { if (++n === 2) { clearInterval(timer); @ } }, 1); }",
          "(async () => { await new Promise(setImmediate); @ })();",
          "fs.stat('.', () => { @ });");

  private final Random random;
  private final boolean isNode10;
  private int loopCallbacksLeft = 4;
  private int notes;

  SchedulingPrograms(long seed, Environment runtime) {
    this.isNode10 = runtime == Environment.NODE_10;
    // Neighbouring seeds would otherwise start alike.
    this.random = new Random(new SplittableRandom(seed).nextLong());
  }

  Source write() {
    boolean isModule = random.nextBoolean() && !isNode10;
    StringBuilder text =
        new StringBuilder(isModule ? "import fs from 'fs';\n" : "const fs = require('fs');\n");
    text.append(
        """
        const order = [];
        process.on('uncaughtException', () => order.push('thrown'));
        process.on('unhandledRejection', () => order.push('rejected'));
        process.on('exit', () => console.log(order.join(' ')));
        """);
    for (int count = 2 + random.nextInt(3); count > 0; count--) {
      text.append(statement(1)).append('\n');
    }
    return new Source(isModule ? "main.mjs" : "main.js", text.toString());
  }

  private String statement(int depth) {
    List<String> forms =
        random.nextInt(3) == 0 && loopCallbacksLeft-- > 0 ? THROUGH_THE_LOOP : WITHIN_A_DRAIN;
    String form = forms.get(random.nextInt(forms.size()));
    if (isNode10) {
      form =
          form.replace("queueMicrotask", "Promise.resolve().then")
              .replace("Promise.any", "Promise.race");
    }
    String[] pieces = form.split("@", -1);
    StringBuilder text = new StringBuilder(pieces[0]);
    for (int i = 1; i < pieces.length; i++) {
      text.append("order.push(").append(++notes).append(");");
      for (int count = random.nextInt(DEEPEST - depth + 1); count > 0; count--) {
        text.append(' ').append(statement(depth + 1));
      }
      text.append(pieces[i]);
    }
    return text.toString();
  }
}

package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.search.Outcomes;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Variable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What the recorded cases cannot hold: a user's click, stand-ins, hints, races and limits. */
class PageTest {
  private static final Settings PAGE =
      Settings.DEFAULT.withRuntime(Environment.BROWSER).withMaxOps(4_000_000);

  private static final String TWO_LISTENERS =
      """
      const inner = document.querySelector('.inner');
      const outer = document.querySelector('.outer');
      new MutationObserver(() => console.log('mutate')).observe(outer, { attributes: true });
      function onClick() {
        console.log('click');
        setTimeout(() => console.log('timeout'));
        Promise.resolve().then(() => console.log('promise'));
        outer.dataset.random = Math.random();
      }
      inner.addEventListener('click', onClick);
      outer.addEventListener('click', onClick);
      """;

  private static String lines(Trace trace) {
    return String.join(" ", Runs.stdout(trace).lines().toList());
  }

  private static Ending ending(String program, Settings settings) {
    return Runs.run(program, settings).ending().orElseThrow();
  }

  @Test
  void microtasksRunBetweenListenersOnlyForTheUsersClick() {
    assertThat(lines(Runs.run(TWO_LISTENERS, PAGE.withClick(".inner"))))
        .isEqualTo("click promise mutate click promise mutate timeout timeout");
    assertThat(lines(Runs.run(TWO_LISTENERS + "inner.click();", PAGE)))
        .isEqualTo("click click promise mutate promise timeout timeout");
  }

  @Test
  void aClassicScriptsVarIsAmongTheVariablesOfAStep() {
    Trace trace = Runs.run("var n = 1; console.log(n);", PAGE);

    assertThat(trace.steps().get(trace.outputs().get(0).step()).state().variables())
        .containsExactly(new Variable("n", "1"));
  }

  @Test
  void theFrameThatAnswersAClickPrecedesItsTimers() {
    String program =
        "onclick = () => { setTimeout(() => console.log('timer')); requestAnimationFrame(() => console.log('frame')) }";

    assertThat(lines(Runs.run(program, PAGE.withClick("button")))).isEqualTo("frame timer");
  }

  @ParameterizedTest
  @CsvSource({
    "COMMONJS, loading microtask interactive parsed complete load",
    "ES_MODULE, interactive microtask parsed complete load"
  })
  void thePageLoadsInStages(ModuleSystem system, String stages) {
    String program =
        """
        console.log(document.readyState);
        document.onreadystatechange = () => console.log(document.readyState);
        document.addEventListener('DOMContentLoaded', () => console.log('parsed'));
        onload = () => console.log('load');
        queueMicrotask(() => console.log('microtask'));
        """;

    assertThat(lines(Runs.run(program, PAGE.withModuleSystem(system)))).isEqualTo(stages);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      console.log(document.getElementById('a') === document.querySelector('#a')) | true
      console.log(document.querySelector('#menu li.on').parentNode.id) | menu
      const a = document.querySelector('.a'); console.log(a.querySelector('b').parentNode === a) | true
      document.querySelector('.a').remove(); console.log(document.querySelector('.a')) | null
      document.body.innerHTML = '<p></p>'; console.log(document.querySelector('.a')) | null
      fetch('/users?id=1').then((reply) => reply.json()).then(({ path }) => console.log(path)) | /users?id=1
      var URL = '/a'; fetch(URL).then((reply) => console.log(reply.url)) | https://page.example/a
      for (var i = 0; i < 1e9; i++) {} console.log(window.i) | 1000000000
      """)
  void prints(String program, String output) {
    assertThat(lines(Runs.run(program, PAGE))).isEqualTo(output);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      localStorage.getItem('a') | localStorage
      new Worker('a.js') | Worker
      document.body.offsetHeight | HTMLElement.offsetHeight
      document.cookie = 'a' | Document.cookie
      document.querySelector('li:first-child') | the selector li:first-child
      document.querySelectorAll('li') | every li of a page whose HTML is not given
      document.body.addEventListener('transitionend', () => {}) | the transitionend event of <body>
      document.createElement('img').onload = () => {} | the load event of <img>
      document.querySelector('#logo').addEventListener('error', () => {}) | the error event of <div>
      document.addEventListener('load', () => {}, true) | the load event
      delete Array.prototype.toReversed | a page whose built-ins the program has replaced
      setTimeout('work()') | setTimeout with something other than a function
      """)
  void whatIsNotSimulatedIsRefusedByName(String program, String feature) {
    assertThat(ending(program, PAGE))
        .isInstanceOfSatisfying(
            Ending.Unsupported.class, refusal -> assertThat(refusal.feature()).isEqualTo(feature));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      BROWSER | process.nextTick(() => {}) | ONLY_IN_NODE | process
      BROWSER | setTimeout(() => null.a); setTimeout(() => setImmediate()) | ONLY_IN_NODE | setImmediate
      BROWSER | setTimeout(() => {}).unref() | ONLY_IN_NODE | unref
      BROWSER | import fs from 'node:fs' | ONLY_IN_NODE | node:fs
      NODE | requestAnimationFrame(() => {}) | ONLY_IN_A_PAGE | requestAnimationFrame
      NODE_10 | document.body | ONLY_IN_A_PAGE | document
      """)
  void aNameOfTheOtherRuntimeGetsAHint(
      Environment runtime, String program, Hint.Kind kind, String name) {
    assertThat(ending(program, PAGE.withRuntime(runtime)).hint()).isEqualTo(new Hint(kind, name));
  }

  @ParameterizedTest
  @EnumSource(ModuleSystem.class)
  void anErrorIsReportedAndThePageLivesOn(ModuleSystem system) {
    Trace trace =
        Runs.run(
            "setTimeout(() => console.log('on'));\nrequire('fs');", PAGE.withModuleSystem(system));

    assertThat(trace.outputs()).extracting(Output::lane).containsExactly(Lane.REPORTS, Lane.TASKS);

    assertThat(Runs.text(trace, Output.Channel.STDERR))
        .isEqualTo("Uncaught ReferenceError: require is not defined\n    at main.js:2\n");
    assertThat(RecordedCase.Result.of(trace)).isEqualTo(new RecordedCase.Result("on\n", 0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      while (true) {} | WORK
      (function again() { queueMicrotask(again) })() | WORK
      (function again() { setTimeout(again) })() | WORK
      (function again() { requestIdleCallback(again) })() | WORK
      onmessage = () => postMessage(0); postMessage(0) | WORK
      onunhandledrejection = (event) => { event.preventDefault(); Promise.reject() }; Promise.reject() | WORK
      (function again() { requestAnimationFrame(again) })() | ENDLESS_INTERVAL
      setInterval(() => document.body.textContent++) | ENDLESS_INTERVAL
      """)
  void whatNeverEndsIsStoppedInFewSteps(String program, Limit limit) {
    Trace trace = Runs.run(program, PAGE);

    assertThat(trace.ending().orElseThrow())
        .isInstanceOfSatisfying(
            Ending.LimitReached.class, reached -> assertThat(reached.limit()).isEqualTo(limit));
    assertThat(trace.steps()).hasSizeLessThan(200);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      requestAnimationFrame(say(1)); setTimeout(say(2)); setTimeout(say(3)) | 231 123 213
      requestAnimationFrame(say(1)); setTimeout(say(2), 20) | 12 21
      requestAnimationFrame(say(1)); setTimeout(say(2), 100) | 12
      requestAnimationFrame(() => { requestAnimationFrame(say(1)); setTimeout(say(2)) }) | 21
      setTimeout(say(2)); requestAnimationFrame(say(1)); while (performance.now() < 200); setTimeout(say(3)) | 123 231 213
      requestIdleCallback(say(1)); setTimeout(say(2), 10) | 12 21
      setTimeout(say(1), 1); setTimeout(say(2), 0) | 21
      setTimeout(say(1), 1); setTimeout(() => setTimeout(say(2))) | 21 12
      """)
  void listsEveryPlaceWhereAFrameOrATimerCanFall(String program, String orders) {
    Outcomes outcomes =
        new Simulation()
            .outcomes(
                new Source("main.js", "const say = (n) => () => console.log(n);" + program), PAGE);

    assertThat(outcomes.complete()).isTrue();
    assertThat(outcomes.all())
        .map(outcome -> outcome.stdout().replace("\n", ""))
        .containsExactly(orders.split(" "));
  }
}

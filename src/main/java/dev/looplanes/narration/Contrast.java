package dev.looplanes.narration;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.analysis.Parting;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;

/** Puts a comparison into words. */
public final class Contrast {
  private static final int LONGEST = 210;
  private static final int SHARED_TEXT = 24;

  private final Narrator narrator;
  private final Phrases words;
  private final Comparison comparison;

  public Contrast(Narrator narrator, Comparison comparison) {
    this.narrator = narrator;
    this.words = narrator.phrases();
    this.comparison = comparison;
  }

  /** A few words on what kind of difference it is. */
  public String lead() {
    if (comparison.edit() != null) {
      return new EditWords(narrator, comparison.edit()).lead();
    }
    if (comparison.parting() == null) {
      return words.text("parting.lead.none");
    }
    if (comparison.sharesSettings()) {
      return words.text("parting.lead.orders");
    }
    if (comparison.write().isEmpty()) {
      return words.text("parting.lead.same-output");
    }
    return words.text(comparison.byChance() ? "parting.lead.chance" : "parting.lead.first");
  }

  /** What marks the place on a timeline. */
  public String tag() {
    if (comparison.edit() != null) {
      return words.text("edit.tag");
    }
    return words.text(comparison.sharesSettings() ? "parting.tag.orders" : "parting.tag.first");
  }

  /** What sets the first side apart, such as "ES module" or "Order 2". */
  public String title() {
    if (comparison.edit() != null) {
      return words.text(comparison.startsBeforeTheEdit() ? "edit.before" : "edit.after");
    }
    Trace trace = comparison.first().trace();
    String modules = modulesOf(trace);
    if (comparison.differsInRuntime()) {
      String runtime = trace.runtime().product();
      return comparison.differsInModuleSystem()
          ? words.text("parting.title", runtime, modules)
          : runtime;
    }
    return comparison.differsInModuleSystem()
        ? modules
        : words.text("verdict.order", comparison.first().order());
  }

  /** The first side's settings that its title leaves out. */
  public String otherSettings() {
    Trace trace = comparison.first().trace();
    if (comparison.edit() != null) {
      return words.text("parting.settings", trace.runtime().product(), modulesOf(trace));
    }
    String runtime = comparison.differsInRuntime() ? "" : trace.runtime().product();
    String modules = comparison.differsInModuleSystem() ? "" : modulesOf(trace);
    return comparison.sharesSettings()
        ? words.text("parting.settings", runtime, modules)
        : runtime + modules;
  }

  private String modulesOf(Trace trace) {
    return words.on(trace.runtime()).text(Phrases.key("picture.modules", trace.moduleSystem()));
  }

  /** The first difference and its cause; across an edit, what changed. */
  public Sentence sentence() {
    if (comparison.edit() != null) {
      return words.capitalised(
          SentenceLength.within(LONGEST, new EditWords(narrator, comparison.edit()).sentence()));
    }
    Parting parting = comparison.parting();
    return words.capitalised(
        SentenceLength.within(LONGEST, parting == null ? noDifference() : explain(parting)));
  }

  private Sentence noDifference() {
    Ending ending = comparison.first().trace().ending().orElseThrow();
    if (ending.isCutShort()) {
      return words.say("parting.none-so-far");
    }
    if (ending instanceof Ending.InvalidSyntax invalid) {
      return words.say("parting.none-runs", invalid.span().line());
    }
    return ending instanceof Ending.Crashed crash
        ? words
            .on(comparison.first().trace().runtime())
            .say("parting.none-but-crash", crash.error())
        : words.say("parting.none", ending.status());
  }

  private Sentence explain(Parting parting) {
    ComparedRun first = runOf(comparison.first(), parting.first());
    ComparedRun second = runOf(comparison.second(), parting.second());
    boolean isOvertaking =
        parting.kind() == Parting.Kind.CALLBACK
            && first.isOver() == second.isOver()
            && first.task() != null
            && second.task() != null;
    Optional<Sentence> rule =
        isOvertaking
            ? eitherWay(
                first,
                second,
                (ahead, behind) ->
                    new Overtaking(words, ahead, behind, comparison.sharesSettings()).cause())
            : Optional.empty();
    if (rule.isPresent()) {
      return rule.get();
    }
    Sentence effect =
        isOvertaking
            ? new Overtaking(words, first, second, false).fact()
            : effect(parting, first, second);
    Verdict verdict = comparison.first().verdict();
    if (!comparison.sharesSettings() || verdict == null) {
      return effect;
    }
    DrawReasons draws = new DrawReasons(words, first, second);
    return draws.disk().orElseGet(() -> draws.leadingTo(effect, verdict.sources(), parting.kind()));
  }

  private ComparedRun runOf(Comparison.Side side, Parting.Point point) {
    return ComparedRun.of(side.trace(), point, narrator.names(side.trace()), where(side));
  }

  private Sentence effect(Parting parting, ComparedRun first, ComparedRun second) {
    return switch (parting.kind()) {
      case THROW -> eitherWay(first, second, this::thrown).orElseThrow();
      case TEXT -> text(first, second);
      case ENDING ->
          eitherWay(first, second, this::failure).orElseGet(() -> statuses(first, second));
      case CALLBACK ->
          first.task() == null || (second.task() != null && first.isOver())
              ? endsEarly(first, second)
              : endsEarly(second, first);
    };
  }

  private static Optional<Sentence> eitherWay(
      ComparedRun first,
      ComparedRun second,
      BiFunction<ComparedRun, ComparedRun, Optional<Sentence>> rule) {
    return rule.apply(first, second).or(() -> rule.apply(second, first));
  }

  private String where(Comparison.Side side) {
    Trace trace = side.trace();
    String modules =
        words
            .on(trace.runtime())
            .text(
                trace.moduleSystem() == ModuleSystem.COMMONJS
                    ? "parting.as-commonjs"
                    : "parting.as-es-module");
    if (comparison.differsInRuntime()) {
      String runtime = words.text("parting.on-runtime", trace.runtime().product());
      return comparison.differsInModuleSystem()
          ? words.text("parting.on-both", runtime, modules)
          : runtime;
    }
    return comparison.differsInModuleSystem()
        ? modules
        : words.text("parting.in-order", side.order());
  }

  private Optional<Sentence> thrown(ComparedRun run, ComparedRun other) {
    Event event = run.at().event();
    String error =
        event instanceof Event.Threw threw
            ? threw.error()
            : event instanceof Event.Caught caught ? caught.error() : null;
    return Optional.ofNullable(error)
        .map(preview -> inFull(preview, run))
        .map(
            text -> words.say("parting.throws", run.where(), text, other.where(), run.at().line()));
  }

  /** A step holds only the start of a long error, but a crash holds all of it. */
  private static String inFull(String preview, ComparedRun run) {
    return run.ending() instanceof Ending.Crashed crash
            && Objects.equals(crash.span(), run.at().step().span())
            && run.at().event() instanceof Event.Threw
        ? crash.error()
        : preview;
  }

  /** Why a run came to a bad end that the other does not come to. */
  private Optional<Sentence> failure(ComparedRun run, ComparedRun other) {
    Ending ending = run.ending();
    if (ending instanceof Ending.InvalidSyntax) {
      return Optional.of(
          words.say(
              "parting.never-starts",
              run.where(),
              new Endings(run.names(), run.at()).inFull(ending)));
    }
    if (ending.isCutShort()) {
      return Optional.of(
          words.say(
              "parting.cut-short", run.where(), new Endings(run.names(), run.at()).inFull(ending)));
    }
    if (ending instanceof Ending.Crashed crash && run.crashes() && !other.crashes()) {
      return Optional.of(
          words.say(
              crash.byRejection() ? "parting.fatal-rejection" : "parting.crashes",
              run.where(),
              crash.error(),
              other.where()));
    }
    return Optional.empty();
  }

  private Sentence statuses(ComparedRun first, ComparedRun second) {
    return words.say(
        "parting.statuses",
        first.where(),
        first.ending().status(),
        second.where(),
        second.ending().status());
  }

  private Sentence endsEarly(ComparedRun over, ComparedRun going) {
    Task extra = requireNonNull(going.task());
    Sentence name = going.names().code(extra);
    return failure(over, going)
        .orElseGet(
            () -> {
              if (over.crashes()
                  && going.isInTheModulesDrain()
                  && over.trace().moduleSystem() == ModuleSystem.COMMONJS) {
                return words.say("parting.thrown-module", name);
              }
              Task left =
                  over.own(extra, going)
                      .filter(task -> !task.keepsAlive() && over.ending() instanceof Ending.RanDry)
                      .orElse(null);
              if (left == null) {
                return words.say("parting.ends-first", going.where(), name, over.where());
              }
              return comparison.sharesSettings() && over.foundNotDue(left)
                  ? words.say(
                      "parting.unref-not-due",
                      going.where(),
                      name,
                      over.where(),
                      Overtaking.timer(over.names(), left))
                  : words.say(
                      "parting.unref",
                      going.where(),
                      name,
                      over.where(),
                      words.laneName(extra.lane()));
            });
  }

  private Sentence text(ComparedRun first, ComparedRun second) {
    Output a = written(first).orElse(null);
    Output b = written(second).orElse(null);
    Optional<Sentence> fatal = eitherWay(first, second, this::onlyWarnedOf);
    if (fatal.isPresent()) {
      return fatal.get();
    }
    if (a == null || b == null) {
      ComparedRun writer = a == null ? second : first;
      return words.say(
          "parting.only-prints",
          writer.where(),
          written(writer).orElseThrow().display(),
          (a == null ? first : second).where());
    }
    Task task = first.task();
    if (task != null
        && task.lane() == Lane.POLL
        && printsLater(first, b)
        && printsLater(second, a)) {
      return words.say(
          "parting.arrivals",
          first.where(),
          a.display(),
          second.where(),
          b.display(),
          task.trigger().name());
    }
    int shared = Arrays.mismatch(a.text().toCharArray(), b.text().toCharArray());
    return words.say(
        "parting.text", first.where(), around(shared, a), second.where(), around(shared, b));
  }

  /** A long start that both texts share is left out, or the difference would be cut off. */
  private static String around(int difference, Output output) {
    int start = output.text().lastIndexOf(' ', difference - SHARED_TEXT) + 1;
    return start == 0 ? output.display() : "…" + output.display().substring(start);
  }

  /** What is printed from no line of the program is the runtime's own warning. */
  private Optional<Sentence> onlyWarnedOf(ComparedRun run, ComparedRun other) {
    return written(other)
        .filter(line -> line.channel() == Output.Channel.STDERR && other.at().step().span() == null)
        .filter(line -> run.ending() instanceof Ending.Crashed crash && crash.byRejection())
        .flatMap(line -> failure(run, other));
  }

  /** The write that differs, if this side makes it at this point. */
  private Optional<Output> written(ComparedRun run) {
    return run.trace().outputs().stream()
        .skip(comparison.write().orElseThrow())
        .findFirst()
        .filter(output -> output.step() == run.at().index());
  }

  private boolean printsLater(ComparedRun run, Output line) {
    return run.trace().outputs().stream()
        .skip(comparison.write().orElseThrow())
        .anyMatch(later -> later.text().equals(line.text()));
  }
}

package dev.looplanes.ui.run;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.OpenFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.beans.value.ObservableValue;

/** Turns the run's status into a message and the remedies that fit it. */
public final class ProblemViewModel {
  private static final Set<Hint.Kind> OF_MODULE_SYSTEM =
      Set.of(
          Hint.Kind.COMMONJS_NAME_IN_MODULE,
          Hint.Kind.MODULE_SYNTAX_IN_COMMONJS,
          Hint.Kind.TOP_LEVEL_AWAIT_IN_COMMONJS);

  private static final Set<Hint.Kind> OF_RUNTIME =
      Set.of(Hint.Kind.ONLY_IN_NODE, Hint.Kind.ONLY_IN_A_PAGE);

  private final RunViewModel run;
  private final Document document;
  private final Runnable openOptions;
  private final Words words;

  public ProblemViewModel(RunViewModel run, Document document, Runnable openOptions, Words words) {
    this.openOptions = openOptions;
    this.run = run;
    this.document = document;
    this.words = words;
  }

  ObservableValue<RunStatus> status() {
    return run.status();
  }

  ObservableValue<Boolean> isEndingWithheld() {
    return run.endingWithheldProperty();
  }

  public Optional<Problem> problem() {
    RunStatus latest = run.status().get();
    RunStatus status = latest instanceof RunStatus.HalfTyped held ? held.run() : latest;
    if (status instanceof RunStatus.Working working) {
      Sentence message =
          Sentence.plain(
              working.isReported()
                  ? words.get("run.working", words.narrator().duration(working.at()))
                  : words.get("run.busy"));
      Problem.Remedy cancel = new Problem.Remedy("cancel", words.get("run.cancel"), run::cancel);
      return Optional.of(new Problem(Problem.Kind.WORKING, message, null, List.of(cancel)));
    }
    if (status instanceof RunStatus.Cancelled) {
      Sentence message = Sentence.plain(words.get("run.cancelled"));
      return Optional.of(new Problem(Problem.Kind.STOPPED, message, null, List.of(runAgain())));
    }
    if (status instanceof RunStatus.Broken broken) {
      Sentence message = Sentence.plain(words.get("run.broken", broken.fault()));
      return Optional.of(new Problem(Problem.Kind.ERROR, message, null, List.of()));
    }
    if (status instanceof RunStatus.Done done && run.mayTellTheEndOf(done.last().trace())) {
      Ending ending = done.ending();
      return Problem.kindOf(ending)
          .map(kind -> new Problem(kind, explain(done), ending.span(), remedies(done)));
    }
    return Optional.empty();
  }

  private Sentence explain(RunStatus.Done done) {
    return words.narrator().ending(done.last().trace());
  }

  private List<Problem.Remedy> remedies(RunStatus.Done done) {
    List<Problem.Remedy> remedies = new ArrayList<>();
    Hint hint = done.ending().hint();
    Environment runtime = done.last().trace().runtime();
    Trace trace = done.last().trace();
    Span blamed = Objects.requireNonNullElse(done.ending().span(), trace.source().span());
    OpenFile file = document.fileOf(blamed, trace).orElse(null);
    if (hint != null
        && !hint.fix().isEmpty()
        && file != null
        && isAsItRan(file, trace.sourceOf(blamed))) {
      Runnable fix =
          () -> {
            document.shownProperty().set(file);
            file.textProperty().set(hint.applyTo(file.textProperty().get()));
          };
      remedies.add(new Problem.Remedy("fix", words.get("run.fix"), fix));
    }
    if (hint != null && OF_MODULE_SYSTEM.contains(hint.kind())) {
      String label =
          words.get(
              "run.switchTo",
              words.get(runtime, Words.key("module.system", run.otherModuleSystem())));
      remedies.add(new Problem.Remedy("switch", label, run::switchModuleSystem));
    }
    if (hint != null && OF_RUNTIME.contains(hint.kind())) {
      Environment other = runtime == Environment.BROWSER ? Environment.NODE : Environment.BROWSER;
      String label = words.get("run.switchTo", words.nameOf(other));
      remedies.add(
          new Problem.Remedy("switch-runtime", label, () -> run.runtimeProperty().set(other)));
    }
    if (done.ending() instanceof Ending.LimitReached reached
        && (reached.limit() == Limit.WORK || reached.limit() == Limit.ENDLESS_INTERVAL)) {
      remedies.add(new Problem.Remedy("keep-going", words.get("run.keepGoing"), run::keepGoing));
    }
    if (runtime != Environment.BROWSER
        && done.ending() instanceof Ending.LimitReached reached
        && (reached.limit() == Limit.WAITING_FOREVER
            || reached.limit() == Limit.ENDLESS_INTERVAL)) {
      if (done.last().state().backlog().hasAServer()) {
        remedies.add(
            0, new Problem.Remedy("send-request", words.get("requests.offer"), openOptions));
      }
      for (String signal : RunViewModel.SIGNALS) {
        remedies.add(
            new Problem.Remedy(
                signal, words.get("run.send", signal), () -> run.send(signal, done.last())));
      }
    }
    if (hint != null && hint.kind() == Hint.Kind.MADE_UP_REPLY) {
      remedies.add(new Problem.Remedy("offer-reply", words.get("replies.offer"), openOptions));
    }
    if (done.ending() instanceof Ending.Cancelled) {
      remedies.add(runAgain());
    }
    return remedies;
  }

  private static boolean isAsItRan(OpenFile file, Source ran) {
    return !file.isGenerated() && file.textProperty().get().equals(ran.text());
  }

  /** The words of the button that goes to the code, which name its file if there are several. */
  String wayTo(Span code) {
    String line = String.valueOf(code.line());
    return document.files().size() > 1
        ? words.get("files.goToLine", line, code.file().substring(code.file().lastIndexOf('/') + 1))
        : words.get("run.goToLine", line);
  }

  private Problem.Remedy runAgain() {
    return new Problem.Remedy("run-again", words.get("run.again"), run::runAgain);
  }
}

package dev.looplanes.host.bridge;

import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.compile.Gist;
import dev.looplanes.js.compile.Outline;
import dev.looplanes.js.compile.ShortForm;
import dev.looplanes.js.compile.ShortForm.Literal;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.BoundFunction;
import dev.looplanes.js.value.JsBoolean;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Metering;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Callee;
import dev.looplanes.js.vm.Closure;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.js.vm.PromiseFunction;
import dev.looplanes.trace.ParkedFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Names calls and callbacks as a learner would. A variable that keeps its value is replaced by it,
 * so a name is the same whenever it is asked for.
 */
final class Labels {
  private static final int LONGEST_VALUE = 24;

  /** A longer one is a time or a random value, which its variable names better. */
  private static final int LONGEST_NUMBER = 7;

  private static final int LONGEST_PAIR = 26;
  private static final int MOST_ARGUMENTS_READ = 4;
  private static final Variables UNKNOWN = name -> null;

  private interface Variables {
    @Nullable Value read(String name);
  }

  private final LoadedFiles files;

  Labels(LoadedFiles files) {
    this.files = files;
  }

  /** Such as {@code load('b', 50)}, or {@code () => log('a')} if its function has no name. */
  String ofCall(Frame frame) {
    if (frame.label == null) {
      frame.label = describe(frame);
    }
    return frame.label;
  }

  /** The built-in that a frame is calling. One that has called back is named once for that call. */
  String ofBuiltIn(Frame caller, @Nullable Frame calledBack) {
    if (calledBack == null
        || calledBack.function().isAsync()
        || calledBack.function().isGenerator()) {
      // A call that can pause may come back above another built-in.
      return ofCallAt(caller.span(), caller);
    }
    if (calledBack.labelOfBuiltIn == null) {
      calledBack.labelOfBuiltIn = ofCallAt(caller.span(), caller);
    }
    return calledBack.labelOfBuiltIn;
  }

  private String describe(Frame frame) {
    FunctionCode.Header function = frame.function();
    if (function.isFile()) {
      return function.span().file();
    }
    if (frame.isConstructing()) {
      return call("new " + function.name(), frame.usedArguments());
    }
    if (!outlineAt(function.span()).hasFunction(function.span())) {
      return Gist.shorten(("class " + function.name()).strip() + " {…}");
    }
    if (function.name().isEmpty() && isAnExecutor(frame)) {
      return "executor";
    }
    return function.name().isEmpty()
        ? Gist.shorten("() => " + whatItDoes(function.span(), variablesOf(frame), "{}"))
        : call(function.name(), frame.usedArguments());
  }

  private boolean isAnExecutor(Frame frame) {
    Frame caller = frame.caller();
    return frame.isCalledFromJava()
        && caller != null
        && !caller.isInternal()
        && caller.isCalling()
        && outlineAt(caller.span()).makesAPromiseAt(caller.span());
  }

  /** For a callback that is known only once it has been called. */
  String ofRunningCallback(Frame frame) {
    String name = frame.function().name();
    return name.isEmpty()
        ? whatItDoes(frame.function().span(), variablesOf(frame), "() => {}")
        : Gist.shorten(name);
  }

  /** Its name with any arguments that it was given, or else what it does. */
  String ofCallback(JsFunction function, List<Value> arguments) {
    if (function instanceof BoundFunction bound) {
      return ofCallback(
          bound.target(),
          Stream.concat(bound.leading().stream(), arguments.stream())
              .limit(MOST_ARGUMENTS_READ)
              .toList());
    }
    Callee callee = Callee.of(function);
    if (callee.name().isEmpty() && callee.code() != null) {
      return whatItDoes(
          callee.code(),
          function instanceof Closure closure ? closure::captured : UNKNOWN,
          "() => {}");
    }
    return arguments.isEmpty() ? Gist.shorten(callee.name()) : call(callee.name(), arguments);
  }

  /** Whether all that it does is to call a promise's {@code resolve} or {@code reject}. */
  boolean onlySettles(JsFunction function) {
    Callee callee = Callee.of(function);
    Value called =
        function instanceof Closure closure && callee.code() != null && callee.name().isEmpty()
            ? outlineAt(callee.code()).onlyCallee(callee.code()).map(closure::captured).orElse(null)
            : function;
    return called instanceof PromiseFunction step && step.settlesAPromise();
  }

  /** The call at that place, with the values of the frame that stands there if one is given. */
  String ofCallAt(Span span, @Nullable Frame frame) {
    return outlineAt(span)
        .callAt(span)
        .map(call -> write(call, variablesOf(frame)))
        .orElseGet(() -> gistOf(span));
  }

  /**
   * As that, after the async call that makes it if there is room: its arguments tell such waits
   * apart.
   */
  String ofWaitAt(Span span, @Nullable Frame frame) {
    String wait = ofCallAt(span, frame);
    if (frame == null
        || !frame.function().isAsync()
        || frame.function().name().isEmpty()
        || frame.usedArguments().isEmpty()) {
      return wait;
    }
    String both = ofCall(frame) + ": " + wait;
    return both.length() <= LONGEST_PAIR ? both : wait;
  }

  /** The first argument of the call at which the frame stands; empty if it is not known. */
  String ofFirstArgument(Frame frame) {
    return outlineAt(frame.span())
        .callAt(frame.span())
        .flatMap(form(frame.span(), variablesOf(frame))::firstArgumentOf)
        .map(Literal::written)
        .orElse("");
  }

  /** If its promise is rejected, the code after the {@code await} does not come next. */
  ParkedFunction ofPause(Frame frame, Span await, int promise, boolean isRejected) {
    boolean hasName = !frame.function().name().isEmpty();
    Outline outline = outlineAt(await);
    ShortForm form = form(await, variablesOf(frame));
    return new ParkedFunction(
        frame.parkingId(),
        hasName ? ofCall(frame) : "",
        outline.awaitAt(await).map(form::of).orElse(""),
        isRejected ? "" : outline.whatFollows(await).map(form::of).orElse(""),
        outline.whatFollows(await).filter(Outline::isPrint).isPresent(),
        await,
        promise,
        frame.ownPromise());
  }

  /** What the {@code await} at that place waits for. */
  String ofAwaited(Span await, Frame frame) {
    if (outlineAt(await).isResource(await)) {
      return gistOf(await) + "[Symbol.asyncDispose]()";
    }
    return outlineAt(await).awaitAt(await).orElse(null) instanceof Expression.Await written
        ? write(written.operand(), variablesOf(frame))
        : "next()";
  }

  /** Empty unless it is a short primitive. */
  static String ofResult(Value value) {
    return literalOf(value).map(Literal::written).orElse("");
  }

  String gistOf(Span span) {
    return Gist.of(files.at(span).program(), span);
  }

  private String whatItDoes(Span function, Variables variables, String ifNothing) {
    return outlineAt(function)
        .whatItDoes(function)
        .map(code -> write(code, variables))
        .orElse(ifNothing);
  }

  private String write(Node code, Variables variables) {
    return form(code.span(), variables).of(code);
  }

  private Outline outlineAt(Span span) {
    return files.at(span).outline();
  }

  private ShortForm form(Span within, Variables variables) {
    Compilation file = files.at(within);
    return new ShortForm(
        file.program(),
        name ->
            file.outline().keepsItsValue(name)
                ? literalOf(variables.read(name))
                : Optional.empty());
  }

  private Variables variablesOf(@Nullable Frame frame) {
    return frame == null ? UNKNOWN : name -> read(frame, name);
  }

  private @Nullable Value read(Frame frame, String wanted) {
    List<Value> found = new ArrayList<>();
    frame.readVariables((name, value) -> !(name.equals(wanted) && found.add(value)));
    if (!found.isEmpty()) {
      return found.get(0);
    }
    // A call that has only just begun has not bound its parameters yet.
    int index =
        outlineAt(frame.function().span()).indexOfParameter(frame.function().span(), wanted);
    return index >= 0 && index < frame.usedArguments().size()
        ? frame.usedArguments().get(index)
        : null;
  }

  private static String call(String function, List<Value> arguments) {
    List<Value> given =
        new ArrayList<>(arguments.subList(0, Math.min(arguments.size(), MOST_ARGUMENTS_READ)));
    while (!given.isEmpty() && given.get(given.size() - 1).isUndefined()) {
      given.remove(given.size() - 1);
    }
    return Gist.shorten(ShortForm.call(function, given.stream().map(Labels::ofArgument).toList()));
  }

  private static String ofArgument(Value value) {
    if (value instanceof JsFunction function) {
      Callee callee = Callee.of(function);
      boolean isLibrarys = function instanceof Closure && callee.code() == null;
      return isLibrarys || callee.name().isEmpty()
          ? ShortForm.LEFT_OUT
          : ShortForm.ifShort(callee.name());
    }
    if (value instanceof JsNumber) {
      return literalOf(value).map(Literal::written).orElse(ShortForm.LEFT_OUT);
    }
    String preview = Metering.freeOfCharge(() -> Previews.of(value));
    return value instanceof JsString ? preview : ShortForm.ifShort(preview);
  }

  private static Optional<Literal> literalOf(@Nullable Value value) {
    if (value instanceof JsString text && text.length() <= LONGEST_VALUE) {
      return Optional.of(
          new Literal(ShortForm.oneLine(Metering.freeOfCharge(text::toString)), true));
    }
    return value instanceof JsNumber || value instanceof JsBoolean
        ? Optional.of(new Literal(Metering.freeOfCharge(value::toString), false))
            .filter(number -> number.text().length() <= LONGEST_NUMBER)
        : Optional.empty();
  }
}

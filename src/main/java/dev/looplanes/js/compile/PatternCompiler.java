package dev.looplanes.js.compile;

import dev.looplanes.js.compile.Emitter.Label;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Expression.Identifier;
import dev.looplanes.js.syntax.Pattern;
import org.jspecify.annotations.Nullable;

/** Stores a value into a pattern, as a declaration or as an assignment. */
final class PatternCompiler {
  private final FunctionCompiler function;
  private final Emitter out;
  private final boolean declares;

  PatternCompiler(FunctionCompiler function, boolean declares) {
    this.function = function;
    this.out = function.out();
    this.declares = declares;
  }

  /** Evaluates what is about to be bound. An anonymous function takes the variable's name. */
  int valueFor(Pattern target, Expression value) {
    return target instanceof Identifier name
        ? function.expressions().named(value, name.name())
        : function.expressions().copy(value);
  }

  /** The source, where there is one, is only for error messages. */
  void bind(Pattern pattern, int value, @Nullable Expression source) {
    if (pattern instanceof Identifier name && declares) {
      function.variables().initialize(name.name(), value);
    } else if (pattern instanceof Pattern.Defaulted defaulted) {
      bindDefaulted(defaulted, value);
    } else if (pattern instanceof Pattern.OfArray array) {
      bindArray(array, value, source);
    } else if (pattern instanceof Pattern.OfObject object) {
      bindObject(object, value, source);
    } else if (!(pattern instanceof Expression.Hole)) {
      function.assignments().place((Expression) pattern).store(value);
    }
  }

  private void bindDefaulted(Pattern.Defaulted pattern, int value) {
    int chosen = out.newRegister();
    Label given = new Label();
    out.move(chosen, value);
    out.jumpIfSame(chosen, Emitter.UNDEFINED, false, given);
    out.move(chosen, valueFor(pattern.target(), pattern.fallback()));
    out.place(given);
    bind(pattern.target(), chosen, null);
  }

  private void bindArray(Pattern.OfArray pattern, int value, @Nullable Expression source) {
    out.at(pattern.span());
    int iteration = out.operate(Operation.ITERATE_VALUES, value, iterableText(out, source));
    int start = out.here();
    for (Pattern element : pattern.elements()) {
      out.withTemporaries(() -> bind(element, out.operate(Operation.NEXT_VALUE, iteration), null));
    }
    if (pattern.rest() != null) {
      int rest = out.operate(Operation.NEW_ARRAY);
      out.perform(Operation.APPEND_ALL, rest, iteration);
      bind(pattern.rest(), rest, null);
    }
    Label bound = new Label();
    out.jump(bound);
    int error = out.newRegister();
    out.handleHere(start, out.here(), error, false);
    out.perform(Operation.CLOSE_QUIETLY, iteration);
    out.perform(Operation.THROW, error);
    out.place(bound);
    out.perform(Operation.CLOSE, iteration);
  }

  /** How "… is not iterable" names the value; {@code undefined} to go by the value alone. */
  static int iterableText(Emitter out, @Nullable Expression source) {
    if (source instanceof Expression.Call call) {
      return out.constant(Gist.ofCallee(call.callee()) + " is not a function or its return value");
    }
    return source == null ? Emitter.UNDEFINED : out.constant(Gist.ofCallee(source));
  }

  private void bindObject(Pattern.OfObject pattern, int value, @Nullable Expression source) {
    out.at(pattern.span());
    String firstKey =
        pattern.entries().isEmpty() ? "" : ObjectCompiler.nameOf(pattern.entries().get(0).key());
    out.perform(
        Operation.REQUIRE_DESTRUCTURABLE,
        value,
        source == null ? Emitter.UNDEFINED : out.constant(Gist.ofCallee(source)),
        out.constant(firstKey));
    Pattern rest = pattern.rest();
    int taken = rest == null ? Emitter.UNDEFINED : out.operate(Operation.NEW_ARRAY);
    for (Pattern.Entry entry : pattern.entries()) {
      out.withTemporaries(
          () -> {
            int key = new ObjectCompiler(function).definedKey(entry.key());
            if (rest != null) {
              out.perform(Operation.APPEND, taken, key);
            }
            bind(entry.target(), out.get(value, key), null);
          });
    }
    if (rest != null) {
      int others = out.operate(Operation.NEW_OBJECT);
      out.perform(Operation.COPY_PROPERTIES, others, value, taken);
      bind(rest, others, null);
    }
  }
}

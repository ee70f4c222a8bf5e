package dev.looplanes.js.compile;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Key;
import dev.looplanes.js.syntax.ObjectMember;
import java.util.List;

/** Compiles array and object literals, and property keys. */
final class ObjectCompiler {
  private final FunctionCompiler function;
  private final Emitter out;
  private final ExpressionCompiler expressions;

  ObjectCompiler(FunctionCompiler function) {
    this.function = function;
    this.out = function.out();
    this.expressions = function.expressions();
  }

  /** Empty for a computed key. */
  static String nameOf(Key key) {
    if (key instanceof Key.Named named) {
      return named.name();
    }
    return key instanceof Key.Private secret ? secret.name() : "";
  }

  int key(Key key) {
    if (key instanceof Key.Computed computed) {
      return expressions.value(computed.expression());
    }
    return key instanceof Key.Private secret
        ? function.variables().load(secret.name())
        : out.constant(nameOf(key));
  }

  /** A key that is converted before the value beside it is evaluated. */
  int definedKey(Key key) {
    return key instanceof Key.Computed ? out.operate(Operation.TO_KEY, key(key)) : key(key);
  }

  void array(List<Expression> elements, int target) {
    out.operateInto(target, Operation.NEW_ARRAY);
    for (Expression element : elements) {
      out.withTemporaries(() -> append(target, element));
    }
  }

  private void append(int array, Expression element) {
    if (element instanceof Expression.Hole) {
      out.perform(Operation.APPEND_HOLE, array);
    } else if (element instanceof Expression.Spread spread) {
      int source = expressions.value(spread.source());
      out.at(spread.span());
      out.perform(
          Operation.APPEND_ALL,
          array,
          out.operate(
              Operation.ITERATE_VALUES,
              source,
              PatternCompiler.iterableText(out, spread.source())));
    } else {
      out.perform(Operation.APPEND, array, expressions.value(element));
    }
  }

  void object(List<ObjectMember> members, int target) {
    out.operateInto(target, Operation.NEW_OBJECT);
    for (ObjectMember member : members) {
      out.withTemporaries(() -> add(target, member));
    }
  }

  private void add(int object, ObjectMember member) {
    if (member instanceof ObjectMember.Entry entry) {
      define(object, entry.key(), definedKey(entry.key()), entry.value());
    } else if (member instanceof ObjectMember.Method method) {
      defineMethod(object, method.key(), method.function(), true);
    } else if (member instanceof ObjectMember.Copy copy) {
      out.perform(Operation.COPY_PROPERTIES, object, expressions.value(copy.source()));
    } else {
      out.perform(
          Operation.SET_PROTOTYPE,
          object,
          expressions.value(((ObjectMember.Prototype) member).value()));
    }
  }

  void define(int object, Key key, int keyOperand, Expression value) {
    int operand = expressions.named(value, nameOf(key));
    if (key instanceof Key.Computed && ExpressionCompiler.isAnonymous(value)) {
      out.perform(Operation.NAME_FUNCTION, operand, keyOperand);
    }
    out.perform(Operation.DEFINE, object, keyOperand, operand);
  }

  void defineMethod(int object, Key key, FunctionNode method, boolean enumerable) {
    int keyOperand = definedKey(key);
    String prefix =
        switch (method.kind()) {
          case GETTER -> "get ";
          case SETTER -> "set ";
          default -> "";
        };
    int closure = function.closure(method, key instanceof Key.Computed ? "" : prefix + nameOf(key));
    if (key instanceof Key.Computed) {
      out.perform(Operation.NAME_FUNCTION, closure, keyOperand);
    }
    out.perform(Operation.DEFINE_METHOD, object, keyOperand, closure, out.constant(enumerable));
  }
}

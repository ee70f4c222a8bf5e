package dev.looplanes.js.compile;

import dev.looplanes.js.compile.Emitter.Label;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Expression.Identifier;
import dev.looplanes.js.syntax.Key;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;

/** Compiles the expressions that store. Each gives an operand for its value. */
final class AssignmentCompiler {
  /** A variable or a property, with its object and key already evaluated. */
  record Place(IntSupplier loader, IntConsumer storer) {
    int load() {
      return loader.getAsInt();
    }

    void store(int value) {
      storer.accept(value);
    }
  }

  private final FunctionCompiler function;
  private final Emitter out;
  private final Variables variables;
  private final ExpressionCompiler expressions;

  AssignmentCompiler(FunctionCompiler function) {
    this.function = function;
    this.out = function.out();
    this.variables = function.variables();
    this.expressions = function.expressions();
  }

  Place place(Expression target) {
    if (target instanceof Identifier name) {
      return new Place(
          () -> expressions.value(name),
          value -> {
            out.at(name.span());
            variables.assign(name.name(), value);
          });
    }
    if (target instanceof Expression.SuperMember member) {
      int method = variables.load(NameUsage.CALLEE);
      int self = variables.load(NameUsage.THIS);
      int key = key(member.key());
      return new Place(
          () -> out.operate(Operation.GET_SUPER, method, key, self),
          value -> out.perform(Operation.SET_SUPER, method, key, self, value));
    }
    Expression.Member member = (Expression.Member) target;
    int object = expressions.copy(member.object());
    int key = key(member.key());
    return new Place(
        () -> {
          out.at(member.span());
          return out.get(object, key);
        },
        value -> {
          out.at(member.span());
          out.emit(Op.SET, object, key, value);
        });
  }

  private int key(Key key) {
    return key instanceof Key.Computed computed
        ? expressions.copy(computed.expression())
        : new ObjectCompiler(function).key(key);
  }

  int assign(Expression.Assignment node) {
    PatternCompiler patterns = new PatternCompiler(function, false);
    if (!(node.target() instanceof Expression target)) {
      int value = patterns.valueFor(node.target(), node.value());
      patterns.bind(node.target(), value, node.value());
      return value;
    }
    int register = registerOf(target);
    if (register >= 0 && node.value() instanceof Expression.Binary) {
      // Only its last instruction writes the target, so nothing can see it half done.
      expressions.into(node.value(), register);
      return register;
    }
    Place place = place(target);
    int value =
        target instanceof Identifier name
            ? expressions.named(node.value(), name.name())
            : expressions.value(node.value());
    place.store(value);
    return value;
  }

  int assign(Expression.CompoundAssignment node) {
    Place place = place(node.target());
    int old = expressions.keep(place.load(), List.of(node.value()));
    int value = expressions.value(node.value());
    int register = registerOf(node.target());
    int result = register >= 0 ? register : out.newRegister();
    out.at(node.span());
    expressions.binary(node.operator(), result, old, value);
    place.store(result);
    return result;
  }

  int assign(Expression.LogicalAssignment node) {
    Place place = place(node.target());
    int result = out.newRegister();
    Label end = new Label();
    out.move(result, place.load());
    expressions.skipRightSide(node.operator(), result, end);
    out.move(
        result,
        node.target() instanceof Identifier name
            ? expressions.named(node.value(), name.name())
            : expressions.value(node.value()));
    place.store(result);
    out.place(end);
    return result;
  }

  int update(Expression.Update node, boolean valueIsUsed) {
    Place place = place(node.target());
    boolean givesOld = valueIsUsed && !node.prefix();
    int old = givesOld ? out.operate(Operation.TO_NUMERIC, place.load()) : place.load();
    int register = registerOf(node.target());
    int result = register >= 0 ? register : out.newRegister();
    out.emit(Op.STEP, result, old, node.increment() ? 1 : -1);
    place.store(result);
    return givesOld ? old : result;
  }

  private int registerOf(Expression target) {
    return target instanceof Identifier name ? variables.assignableRegister(name.name()) : -1;
  }
}

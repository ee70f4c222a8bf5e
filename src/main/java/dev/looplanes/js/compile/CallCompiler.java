package dev.looplanes.js.compile;

import dev.looplanes.js.compile.Emitter.Label;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Expression.Call;
import dev.looplanes.js.syntax.Expression.Member;
import dev.looplanes.js.syntax.Key;
import dev.looplanes.js.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Compiles calls, property reads and the optional chains that they form. */
final class CallCompiler {
  private record Callee(int function, int receiver) {}

  private final FunctionCompiler function;
  private final Emitter out;
  private final ExpressionCompiler expressions;

  /** Where a {@code ?.} goes when it meets null or undefined. */
  private final Label skipped = new Label();

  CallCompiler(FunctionCompiler function) {
    this.function = function;
    this.out = function.out();
    this.expressions = function.expressions();
  }

  void optionalChain(Expression chain, int target) {
    orWhenSkipped(target, Emitter.UNDEFINED, () -> link(chain, target));
  }

  void delete(Member member, int target) {
    orWhenSkipped(
        target,
        out.constant(true),
        () -> {
          int object = objectOf(member, List.of());
          out.operateInto(
              target, Operation.DELETE, object, new ObjectCompiler(function).key(member.key()));
        });
  }

  private void orWhenSkipped(int target, int fallback, Runnable chain) {
    Label end = new Label();
    chain.run();
    out.jump(end);
    out.place(skipped);
    out.move(target, fallback);
    out.place(end);
  }

  private void link(Expression node, int target) {
    out.withTemporaries(
        () -> {
          if (node instanceof Member member) {
            read(member, target);
          } else if (node instanceof Call call) {
            call(call, target);
          } else {
            expressions.into(node, target);
          }
        });
  }

  /**
   * Evaluates the earlier part of the chain, to an operand that the later expressions leave alone.
   */
  private int base(Expression node, List<Expression> later) {
    if (!(node instanceof Member || node instanceof Call)) {
      return expressions.keep(expressions.value(node), later);
    }
    int target = out.newRegister();
    link(node, target);
    return target;
  }

  private int objectOf(Member member, List<Expression> arguments) {
    int object = base(member.object(), arguments);
    if (member.optional()) {
      out.jumpIfNullish(object, true, skipped);
    }
    return member.key() instanceof Key.Computed key
        ? expressions.keep(object, List.of(key.expression()))
        : object;
  }

  void read(Member member, int target) {
    readFrom(objectOf(member, List.of()), member, target);
  }

  private void readFrom(int object, Member member, int target) {
    int key = new ObjectCompiler(function).key(member.key());
    Span name = nameSpan(member);
    out.at(name.line() == member.span().line() ? member.span() : name, name.start(), "");
    out.emit(Op.GET, target, object, key);
  }

  private Span nameSpan(Member member) {
    int end = member.span().end();
    int start =
        member.key() instanceof Key.Computed
            ? member.object().span().end()
            : end - ObjectCompiler.nameOf(member.key()).length();
    return function.header().script().spanOf(start, end);
  }

  private Callee callee(Expression node, List<Expression> arguments) {
    if (node instanceof Member member) {
      int object = objectOf(member, arguments);
      int method = out.newRegister();
      readFrom(object, member, method);
      return new Callee(method, object);
    }
    int value = base(node, arguments);
    return new Callee(
        value,
        node instanceof Expression.SuperMember
            ? function.variables().load(NameUsage.THIS)
            : Emitter.UNDEFINED);
  }

  void call(Call node, int target) {
    Callee callee = callee(node.callee(), node.arguments());
    if (node.optional()) {
      out.jumpIfNullish(callee.function, true, skipped);
    }
    List<Integer> arguments = arguments(node.arguments());
    locate(node.span(), node.callee());
    emit(Op.CALL, target, callee.function, callee.receiver, arguments);
  }

  /** In a chain such as {@code a().then(f).then(g)}, each call is only its own link. */
  private void locate(Span call, Expression callee) {
    Span span = call;
    int caret = call.start();
    if (callee instanceof Member member) {
      Span name = nameSpan(member);
      caret = name.start();
      span =
          name.line() != call.line()
                  || member.object() instanceof Call
                  || member.object() instanceof Expression.New
              ? name.through(call)
              : call;
    }
    out.at(span, caret, Gist.ofCallee(callee));
  }

  void taggedTemplate(Expression.TaggedTemplate node, int target) {
    Callee callee = callee(node.tag(), node.values());
    int cooked = out.operate(Operation.NEW_ARRAY);
    int raw = out.operate(Operation.NEW_ARRAY);
    node.cooked()
        .forEach(
            piece ->
                out.perform(
                    Operation.APPEND, cooked, piece.map(out::constant).orElse(Emitter.UNDEFINED)));
    node.raw().forEach(piece -> out.perform(Operation.APPEND, raw, out.constant(piece)));
    int pieces =
        out.operate(Operation.TEMPLATE_OBJECT, cooked, raw, out.constant(node.span().end()));
    List<Integer> arguments = new ArrayList<>(List.of(node.values().size() + 1, pieces));
    node.values().forEach(value -> arguments.add(expressions.copy(value)));
    locate(node.span(), node.tag());
    emit(Op.CALL, target, callee.function, callee.receiver, arguments);
  }

  void construct(Expression.New node, int target) {
    int constructor = expressions.keep(expressions.value(node.callee()), node.arguments());
    List<Integer> arguments = arguments(node.arguments());
    out.at(node.span(), node.span().start(), Gist.ofCallee(node.callee()));
    emit(Op.NEW, target, constructor, constructor, arguments);
  }

  void constructParent(Expression.SuperCall node, int target) {
    Variables variables = function.variables();
    int constructor = variables.load(NameUsage.CALLEE);
    int parent = out.operate(Operation.PARENT_CONSTRUCTOR, constructor);
    List<Integer> arguments = arguments(node.arguments());
    out.at(node.span(), node.span().start(), "Super constructor");
    emit(Op.NEW, target, parent, variables.load(NameUsage.NEW_TARGET), arguments);
    out.perform(Operation.BIND_THIS, variables.loadCell(NameUsage.THIS), target);
    out.perform(Operation.INITIALIZE_FIELDS, target, constructor);
  }

  /** The count, then the operands. */
  private List<Integer> arguments(List<Expression> nodes) {
    if (nodes.stream().anyMatch(node -> node instanceof Expression.Spread)) {
      int array = out.newRegister();
      new ObjectCompiler(function).array(nodes, array);
      return List.of(Op.SPREAD, array);
    }
    boolean anyAssigns =
        nodes.size() > 1 && ExpressionCompiler.anyAssigns(nodes.subList(1, nodes.size()));
    List<Integer> operands = new ArrayList<>(List.of(nodes.size()));
    nodes.forEach(
        node -> operands.add(anyAssigns ? expressions.copy(node) : expressions.value(node)));
    return operands;
  }

  private void emit(int op, int target, int callee, int receiver, List<Integer> arguments) {
    out.emit(
        op,
        IntStream.concat(
                IntStream.of(target, callee, receiver),
                arguments.stream().mapToInt(Integer::intValue))
            .toArray());
  }
}

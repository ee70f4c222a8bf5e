package dev.looplanes.js.compile;

import dev.looplanes.js.syntax.BoundNames;
import dev.looplanes.js.syntax.Children;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Pattern;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.js.syntax.Statement.VariableKind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the piece of a program that says best what a function does, or does after an await. */
public final class Outline {
  private static final int MOST_STATEMENTS_SEARCHED = 30;

  /** A statement's place among its neighbours. */
  private record Place(List<Statement> block, int index) {}

  private record Unread(Node node, @Nullable Place place) {}

  private final Map<Integer, Expression> callsByEnd = new HashMap<>();
  private final Map<Span, FunctionNode> functions = new HashMap<>();
  private final Map<Span, Expression> awaitsBySpan = new HashMap<>();
  private final Map<Span, Place> awaits = new HashMap<>();
  private final Map<Span, Integer> lastAwaitIn = new HashMap<>();
  private final Map<Integer, String> variablesByEnd = new HashMap<>();
  private final Set<Span> resources = new HashSet<>();
  private final Set<Integer> endsOfReturned = new HashSet<>();
  private final Set<String> changing = new HashSet<>();
  private final Set<Span> updatesOfFreshVariables = new HashSet<>();
  private final Map<Span, Optional<Node>> told = new ConcurrentHashMap<>();

  public Outline(Program program) {
    Deque<Unread> unread = new ArrayDeque<>(List.of(new Unread(program, null)));
    while (!unread.isEmpty()) {
      Unread next = unread.pop();
      read(next.node, next.place);
      readDestination(next.node);
      List<Statement> block = blockOf(next.node);
      if (block.isEmpty()) {
        // The lone body of a loop or a branch is not followed by the statement after those.
        Children.forEach(
            next.node,
            child ->
                unread.push(
                    new Unread(
                        child,
                        child instanceof Statement || isLoop(next.node) ? null : next.place)));
      } else if (next.node instanceof FunctionNode function) {
        function.parameters().forEach(parameter -> unread.push(new Unread(parameter, null)));
      }
      for (int index = 0; index < block.size(); index++) {
        unread.push(new Unread(block.get(index), new Place(block, index)));
      }
    }
  }

  private static List<Statement> blockOf(Node node) {
    if (node instanceof Program program) {
      return program.body();
    }
    if (node instanceof FunctionNode function) {
      return function.body();
    }
    return node instanceof Statement.Block block ? block.body() : List.of();
  }

  private static boolean isLoop(Node node) {
    return node instanceof Statement.For
        || node instanceof Statement.ForEach
        || node instanceof Statement.While
        || node instanceof Statement.DoWhile;
  }

  private void read(Node node, @Nullable Place place) {
    if (node instanceof Expression.Call || node instanceof Expression.New) {
      callsByEnd.put(node.span().end(), (Expression) node);
    } else if (node instanceof FunctionNode function) {
      functions.put(function.span(), function);
    } else if (node instanceof Expression.Await && place != null) {
      awaitsBySpan.put(node.span(), (Expression) node);
      awaits.put(node.span(), place);
      lastAwaitIn.merge(place.block.get(place.index).span(), node.span().end(), Math::max);
    } else if (node instanceof Statement.For loop) {
      // Each round of such a loop has variables of its own.
      if (loop.init() instanceof Statement.Variables declared
          && declared.kind() == VariableKind.LET
          && loop.update() != null) {
        updatesOfFreshVariables.add(loop.update().span());
      }
    } else if (!updatesOfFreshVariables.contains(node.span())) {
      readAssignment(node);
    }
  }

  private void readResources(Node node) {
    if (node instanceof Statement.Variables declared && declared.kind().disposes()) {
      declared.declarators().forEach(one -> resources.add(one.target().span()));
    } else if (node instanceof Statement.ForEach loop
        && loop.declares() == VariableKind.AWAIT_USING) {
      resources.add(loop.target().span());
    }
  }

  /** Whether this is a name that {@code using} declares, where its disposal is waited for. */
  public boolean isResource(Span name) {
    return resources.contains(name);
  }

  private void readDestination(Node node) {
    readResources(node);
    if (node instanceof Statement.Return exit
        && (exit.value() instanceof Expression.Call || exit.value() instanceof Expression.New)) {
      endsOfReturned.add(exit.value().span().end());
    } else if (node instanceof Statement.Variables declared) {
      for (Statement.Declarator one : declared.declarators()) {
        if (one.target() instanceof Expression.Identifier variable
            && (one.value() instanceof Expression.Call || one.value() instanceof Expression.New)) {
          variablesByEnd.put(one.value().span().end(), variable.name());
        }
      }
    }
  }

  /** The variable that is declared with the value of this call. */
  public Optional<String> variableOf(Span call) {
    return Optional.ofNullable(variablesByEnd.get(call.end()));
  }

  /** Whether its function returns the value of this call. */
  public boolean isReturned(Span call) {
    return endsOfReturned.contains(call.end());
  }

  private void readAssignment(Node node) {
    if (node instanceof Statement.Variables declared && declared.kind() == VariableKind.VAR) {
      declared.declarators().forEach(declarator -> changes(declarator.target()));
    } else if (node instanceof Statement.ForEach loop
        && (loop.declares() == null || loop.declares() == VariableKind.VAR)) {
      changes(loop.target());
    } else if (node instanceof Expression.Assignment assignment) {
      changes(assignment.target());
    } else if (node instanceof Expression.CompoundAssignment assignment) {
      changes(assignment.target());
    } else if (node instanceof Expression.LogicalAssignment assignment) {
      changes(assignment.target());
    } else if (node instanceof Expression.Update update) {
      changes(update.target());
    }
  }

  private void changes(Node target) {
    if (target instanceof Pattern pattern) {
      BoundNames.forEachTarget(
          pattern,
          one -> {
            if (one instanceof Expression.Identifier variable) {
              changing.add(variable.name());
            }
          });
    }
  }

  /** Whether no variable of that name, anywhere in the program, is given a second value. */
  public boolean keepsItsValue(String variable) {
    return !changing.contains(variable);
  }

  /** The whole call of which the span is the last link. */
  public Optional<Expression> callAt(Span span) {
    return Optional.ofNullable(callsByEnd.get(span.end()));
  }

  public boolean makesAPromiseAt(Span span) {
    return callsByEnd.get(span.end()) instanceof Expression.New construction
        && construction.callee() instanceof Expression.Identifier type
        && type.name().equals("Promise");
  }

  /** Whether the call is one of {@code Promise}'s own, such as {@code Promise.resolve}. */
  public boolean wrapsAValueAt(Span span) {
    return callsByEnd.get(span.end()) instanceof Expression.Call call
        && call.callee() instanceof Expression.Member member
        && member.object() instanceof Expression.Identifier type
        && type.name().equals("Promise");
  }

  public Optional<Expression> awaitAt(Span span) {
    return Optional.ofNullable(awaitsBySpan.get(span));
  }

  /** False for what the compiler makes up, such as the function that sets a class's fields. */
  public boolean hasFunction(Span span) {
    return functions.containsKey(span);
  }

  /** Its position among the function's parameters, or -1. */
  public int indexOfParameter(Span function, String name) {
    FunctionNode node = functions.get(function);
    List<Pattern> parameters = node == null ? List.of() : node.parameters();
    return IntStream.range(0, parameters.size())
        .filter(
            i -> parameters.get(i) instanceof Expression.Identifier one && one.name().equals(name))
        .findFirst()
        .orElse(-1);
  }

  /** What it prints, which tells it apart best; or else its first call or statement. */
  public Optional<Node> whatItDoes(Span function) {
    return told.computeIfAbsent(
        function,
        span -> {
          List<Statement> body = statementsOf(span);
          return body.stream()
              .flatMap(statement -> printIn(statement, 0).stream())
              .findFirst()
              .or(() -> body.stream().flatMap(statement -> callOf(statement).stream()).findFirst())
              .or(() -> body.stream().findFirst());
        });
  }

  /** Whether its one statement calls the function in a variable; if so, that variable. */
  public Optional<String> onlyCallee(Span function) {
    FunctionNode node = functions.get(function);
    List<Statement> body = node == null ? List.of() : node.body();
    return body.size() == 1
            && callOf(body.get(0)).orElse(null) instanceof Expression.Call call
            && call.callee() instanceof Expression.Identifier variable
        ? Optional.of(variable.name())
        : Optional.empty();
  }

  private List<Statement> statementsOf(Span span) {
    FunctionNode function = functions.get(span);
    return function == null
        ? List.of()
        : function.body().stream()
            .flatMap(
                statement ->
                    statement instanceof Statement.Try attempt
                        ? attempt.body().body().stream()
                        : Stream.of(statement))
            .filter(statement -> !(statement instanceof Statement.FunctionDeclaration))
            .limit(MOST_STATEMENTS_SEARCHED)
            .toList();
  }

  /** What is sure to be printed before the next await; or else the call that comes next. */
  public Optional<Node> whatFollows(Span await) {
    Place place = awaits.get(await);
    return place == null
        ? Optional.empty()
        : told.computeIfAbsent(await, span -> follow(place, span));
  }

  private Optional<Node> follow(Place place, Span await) {
    Optional<Node> firstCall = Optional.empty();
    int end = Math.min(place.block.size(), place.index + MOST_STATEMENTS_SEARCHED);
    for (Statement statement : place.block.subList(place.index, end)) {
      if (lastAwaitIn.getOrDefault(statement.span(), 0) > await.end()) {
        break;
      }
      Optional<Node> print = printIn(statement, await.end());
      if (print.isPresent()) {
        return print;
      }
      if (firstCall.isEmpty() && statement.span().start() >= await.end()) {
        firstCall = callOf(statement);
      }
      if (!(statement instanceof Statement.ExpressionStatement
          || statement instanceof Statement.Variables)) {
        break;
      }
    }
    return firstCall;
  }

  private static Optional<Node> printIn(Statement statement, int after) {
    return callOf(statement).filter(node -> node.span().end() > after && isPrint(node));
  }

  public static boolean isPrint(Node node) {
    return node instanceof Expression.Call call && ShortForm.consoleMethodOf(call).isPresent();
  }

  private static Optional<Node> callOf(Statement statement) {
    Expression value =
        statement instanceof Statement.ExpressionStatement line
            ? line.expression()
            : statement instanceof Statement.Return exit ? exit.value() : null;
    Expression called = value instanceof Expression.Await await ? await.operand() : value;
    return value != null && called instanceof Expression.Call
        ? Optional.of(value)
        : Optional.empty();
  }
}

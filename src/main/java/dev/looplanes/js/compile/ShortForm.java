package dev.looplanes.js.compile;

import dev.looplanes.js.syntax.BinaryOperator;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Key;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a piece of a program as a learner would say it: {@code log('a')}, {@code setTimeout(…,
 * 10)}.
 */
public final class ShortForm {
  public static final String LEFT_OUT = "…";

  private static final Pattern CONTROL = Pattern.compile("[\\p{Cntrl}\\u2028\\u2029]");
  private static final int DEEPEST = 4;
  private static final int MOST_ARGUMENTS = 3;
  private static final int LONGEST_DETAIL = 14;

  /** These say enough without their module. */
  private static final Set<String> TIMERS = Set.of("setTimeout", "setInterval", "setImmediate");

  /** A value that is known: the characters of a string, or else how it is written. */
  public record Literal(String text, boolean isString) {
    public String written() {
      return isString ? "'" + text + "'" : text;
    }
  }

  private final Program program;
  private final Function<String, Optional<Literal>> variables;

  /** A variable whose value is known is replaced by it. */
  public ShortForm(Program program, Function<String, Optional<Literal>> variables) {
    this.program = program;
    this.variables = variables;
  }

  public String of(Node node) {
    return Gist.shorten(
        node instanceof Statement statement
            ? ofStatement(statement)
            : of((Expression) node, DEEPEST));
  }

  /** The first argument of a call, if its value is known. */
  public Optional<Literal> firstArgumentOf(Expression call) {
    return call instanceof Expression.Call made && !made.arguments().isEmpty()
        ? valueOf(made.arguments().get(0), DEEPEST)
        : Optional.empty();
  }

  /** With only the first few arguments. */
  public static String call(String function, List<String> arguments) {
    List<String> shown =
        new ArrayList<>(arguments.subList(0, Math.min(arguments.size(), MOST_ARGUMENTS)));
    if (arguments.size() > MOST_ARGUMENTS) {
      shown.set(MOST_ARGUMENTS - 1, LEFT_OUT);
    }
    while (shown.size() > 1
        && shown.subList(shown.size() - 2, shown.size()).stream().allMatch(LEFT_OUT::equals)) {
      shown.remove(shown.size() - 1);
    }
    return function + "(" + String.join(", ", shown) + ")";
  }

  /** Leaves out an argument that is too long to be read at a glance. */
  public static String ifShort(String argument) {
    return argument.length() <= LONGEST_DETAIL ? argument : LEFT_OUT;
  }

  static Optional<String> consoleMethodOf(Expression.Call call) {
    return call.callee() instanceof Expression.Member member
            && member.object() instanceof Expression.Identifier object
            && object.name().equals("console")
            && member.key() instanceof Key.Named method
        ? Optional.of(method.name())
        : Optional.empty();
  }

  private String ofStatement(Statement statement) {
    if (statement instanceof Statement.ExpressionStatement line) {
      return of(line.expression(), DEEPEST);
    }
    if (statement instanceof Statement.Return exit && exit.value() != null) {
      return "return " + of(exit.value(), DEEPEST);
    }
    if (statement instanceof Statement.Throw exit) {
      return "throw "
          + (exit.value() instanceof Expression.New error && error.arguments().size() == 1
              ? call(nameOf(error.callee()), error.arguments(), DEEPEST)
              : of(exit.value(), DEEPEST));
    }
    if (statement instanceof Statement.Variables declared
        && declared.declarators().get(0).value() != null) {
      Statement.Declarator first = declared.declarators().get(0);
      return textOf(first.target()) + " = " + of(Objects.requireNonNull(first.value()), DEEPEST);
    }
    if (statement instanceof Statement.If branch) {
      return "if (" + ifShort(textOf(branch.test())) + ") " + LEFT_OUT;
    }
    if (statement instanceof Statement.While loop) {
      return "while (" + ifShort(textOf(loop.test())) + ")";
    }
    return statement instanceof Statement.For || statement instanceof Statement.ForEach
        ? "for (" + LEFT_OUT + ")"
        : textOf(statement);
  }

  private String of(Expression expression, int depth) {
    if (depth == 0) {
      return LEFT_OUT;
    }
    Optional<Literal> value = valueOf(expression, DEEPEST);
    if (value.isPresent()) {
      return value.get().written();
    }
    if (expression instanceof Expression.Call call) {
      return call(
          consoleMethodOf(call).orElseGet(() -> nameOf(call.callee())), call.arguments(), depth);
    }
    if (expression instanceof Expression.New construction) {
      return call("new " + nameOf(construction.callee()), construction.arguments(), depth);
    }
    if (expression instanceof Expression.Await await) {
      return "await " + of(await.operand(), depth - 1);
    }
    if (expression instanceof Expression.Assignment assignment) {
      return textOf(assignment.target()) + " = " + of(assignment.value(), depth - 1);
    }
    if (expression instanceof Expression.FunctionExpression written) {
      return Objects.requireNonNullElse(written.function().name(), LEFT_OUT);
    }
    return expression instanceof Expression.Template template
        ? "`" + fill(template, DEEPEST, "${" + LEFT_OUT + "}").orElseThrow() + "`"
        : textOf(expression);
  }

  private String call(String function, List<Expression> arguments, int depth) {
    return call(
        function,
        arguments.stream()
            .limit(MOST_ARGUMENTS + 1)
            .map(argument -> argumentOf(argument, depth - 1))
            .toList());
  }

  /** Text is kept however long it is, since it is what tells one print from another. */
  private String argumentOf(Expression argument, int depth) {
    String written = of(argument, depth);
    return holdsText(argument) || valueOf(argument, DEEPEST).isPresent()
        ? written
        : ifShort(written);
  }

  private static boolean holdsText(Expression expression) {
    return expression instanceof Expression.Template
        || (expression instanceof Expression.Binary sum
            && Stream.of(sum.left(), sum.right())
                .anyMatch(Expression.StringLiteral.class::isInstance))
        || (expression instanceof Expression.Conditional choice
            && choice.whenTrue() instanceof Expression.StringLiteral);
  }

  /** A method keeps its object only if that is a plain name. */
  private String nameOf(Expression callee) {
    if (callee instanceof Expression.Member member && !(member.key() instanceof Key.Computed)) {
      String method = ObjectCompiler.nameOf(member.key());
      return member.object() instanceof Expression.Identifier object && !TIMERS.contains(method)
          ? object.name() + "." + method
          : method;
    }
    return ifShort(textOf(callee)).equals(LEFT_OUT) && !(callee instanceof Expression.Identifier)
        ? "(" + LEFT_OUT + ")"
        : textOf(callee);
  }

  private Optional<Literal> valueOf(Expression expression, int depth) {
    if (depth == 0) {
      return Optional.empty();
    }
    if (expression instanceof Expression.StringLiteral text) {
      return Optional.of(new Literal(oneLine(text.value()), true));
    }
    if (expression instanceof Expression.NumberLiteral) {
      return Optional.of(new Literal(textOf(expression), false));
    }
    if (expression instanceof Expression.Identifier variable) {
      return variables.apply(variable.name());
    }
    if (expression instanceof Expression.Template template) {
      return fill(template, depth, null).map(text -> new Literal(text, true));
    }
    if (expression instanceof Expression.Binary sum && sum.operator() == BinaryOperator.ADD) {
      return valueOf(sum.left(), depth - 1)
          .flatMap(
              left ->
                  valueOf(sum.right(), depth - 1)
                      .filter(right -> left.isString || right.isString)
                      .map(right -> new Literal(left.text + right.text, true)));
    }
    return Optional.empty();
  }

  /** Absent if a value is not known and nothing is to stand for it. */
  private Optional<String> fill(Expression.Template template, int depth, @Nullable String unknown) {
    StringBuilder text = new StringBuilder(oneLine(template.pieces().get(0)));
    for (int i = 0; i < template.values().size() && text.length() <= Gist.LONGEST; i++) {
      Expression part = template.values().get(i);
      Optional<Literal> value = valueOf(part, depth - 1);
      if (value.isEmpty() && unknown == null) {
        return Optional.empty();
      }
      text.append(
              value.isPresent()
                  ? value.get().text
                  : part instanceof Expression.Identifier variable
                      ? "${" + variable.name() + "}"
                      : unknown)
          .append(oneLine(template.pieces().get(i + 1)));
    }
    return Optional.of(text.toString());
  }

  /** As it would be written between quotes. */
  public static String oneLine(String text) {
    return CONTROL.matcher(Gist.shorten(text).replace("\n", "\\n")).replaceAll(" ");
  }

  private String textOf(Node node) {
    return Gist.of(program, node.span());
  }
}

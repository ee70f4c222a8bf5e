package dev.looplanes.host.node;

import dev.looplanes.js.compile.Gist;
import dev.looplanes.js.syntax.Children;
import dev.looplanes.js.syntax.ClassNode;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Key;
import dev.looplanes.js.syntax.LogicalOperator;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Hint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the syntax that Node 10 or 18 cannot parse. */
final class OldSyntax {
  private static final String ILLEGAL = "Invalid or unexpected token";

  private final Source source;

  private OldSyntax(Source source) {
    this.source = source;
  }

  /** The first such place, as that Node's syntax error. */
  static Optional<Ending.InvalidSyntax> firstFaultIn(Program program, Release release) {
    List<Ending.InvalidSyntax> faults = new ArrayList<>();
    if (release.has(Quirk.OLD_SYNTAX)) {
      new OldSyntax(program.source()).search(program, faults);
    }
    if (release.has(Quirk.NO_USING)) {
      searchForUsing(program, faults);
    }
    return faults.stream().min(Comparator.comparingInt(fault -> fault.span().start()));
  }

  private static void searchForUsing(Node node, List<Ending.InvalidSyntax> faults) {
    Span name = null;
    if (node instanceof Statement.Variables declared && declared.kind().disposes()) {
      name = declared.declarators().get(0).target().span();
    } else if (node instanceof Statement.ForEach loop
        && loop.declares() != null
        && loop.declares().disposes()) {
      name = loop.target().span();
    }
    if (name != null) {
      faults.add(fault("Unexpected identifier", name, "using"));
    }
    Children.forEach(node, child -> searchForUsing(child, faults));
  }

  private void search(Node node, List<Ending.InvalidSyntax> faults) {
    if (node instanceof Expression.Member member && member.optional()) {
      faults.add(token(member.object(), "?.", "?."));
    } else if (node instanceof Expression.Call call && call.optional()) {
      faults.add(token(call.callee(), "?.", "?."));
    } else if (node instanceof Expression.Logical logical
        && logical.operator() == LogicalOperator.NULLISH) {
      faults.add(token(logical.left(), "??", "??"));
    } else if (node instanceof Expression.LogicalAssignment assignment) {
      String operator =
          switch (assignment.operator()) {
            case AND -> "&&=";
            case OR -> "||=";
            case NULLISH -> "??=";
          };
      faults.add(token(assignment.target(), operator.startsWith("?") ? "??" : operator, operator));
    } else if ((node instanceof Expression.NumberLiteral
            || node instanceof Expression.BigIntLiteral)
        && source.textOf(node.span()).contains("_")) {
      faults.add(fault(ILLEGAL, node.span(), source.textOf(node.span())));
    } else if (node instanceof Expression.RegExpLiteral literal && literal.flags().contains("d")) {
      faults.add(fault("Invalid regular expression flags", node.span(), "/…/d"));
    } else if (node instanceof ClassNode definition) {
      definition.members().forEach(member -> inClass(member).ifPresent(faults::add));
    }
    Children.forEach(node, child -> search(child, faults));
  }

  private Optional<Ending.InvalidSyntax> inClass(ClassNode.Member member) {
    if (member instanceof ClassNode.Method method) {
      return method.key() instanceof Key.Private key
          ? Optional.of(fault(ILLEGAL, method.function().span(), key.name()))
          : Optional.empty();
    }
    if (member instanceof ClassNode.Field field) {
      String message =
          field.key() instanceof Key.Private
              ? ILLEGAL
              : "Unexpected token " + (field.value() == null ? ";" : "=");
      return Optional.of(fault(message, field.span(), Gist.shorten(source.textOf(field.span()))));
    }
    return Optional.of(
        fault("Unexpected token {", ((ClassNode.StaticBlock) member).body().span(), "static { }"));
  }

  /** The old lexer stumbles on the last character of what it has read of the operator. */
  private Ending.InvalidSyntax token(Node after, String read, String operator) {
    int at = source.text().indexOf(read, after.span().end()) + read.length() - 1;
    int line =
        (int) source.text().substring(0, at).chars().filter(unit -> unit == '\n').count() + 1;
    return fault(
        "Unexpected token " + source.text().charAt(at),
        new Span(source.fileName(), at, at + 1, line),
        operator);
  }

  private static Ending.InvalidSyntax fault(String message, Span span, String feature) {
    return new Ending.InvalidSyntax(
        message, span, new Hint(Hint.Kind.NEWER_THAN_THE_RUNTIME, feature));
  }
}

package dev.looplanes.js.compile;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.compile.Variables.Access;
import dev.looplanes.js.syntax.ClassNode;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.FunctionNode.Kind;
import dev.looplanes.js.syntax.Key;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Compiles a class. Its fields become two methods: one for instances, one run once on the class.
 */
final class ClassCompiler {
  private final FunctionCompiler function;
  private final Emitter out;
  private final Variables variables;
  private final ClassNode node;

  ClassCompiler(FunctionCompiler function, ClassNode node) {
    this.function = function;
    this.out = function.out();
    this.variables = function.variables();
    this.node = node;
  }

  void compile(int target, String name) {
    variables.inScope(
        () -> {
          declareNames();
          int parent =
              node.parent() == null
                  ? Emitter.UNDEFINED
                  : function.expressions().copy(node.parent());
          out.move(target, function.closure(constructor(), name));
          int prototype = out.get(target, out.constant("prototype"));
          out.perform(Operation.SET_HOME, target, prototype);
          if (node.parent() != null) {
            out.at(node.parent().span());
            out.perform(Operation.EXTEND, target, parent);
          }
          for (ClassNode.Member member : node.members()) {
            out.withTemporaries(() -> define(member, member.isStatic() ? target : prototype));
          }
          if (node.name() != null) {
            variables.initialize(node.name(), target);
          }
          initializer(false, name, prototype)
              .ifPresent(method -> out.perform(Operation.SET_FIELD_INITIALIZER, target, method));
          initializer(true, name, target)
              .ifPresent(method -> out.emit(Op.CALL, out.newRegister(), method, target, 0));
        });
  }

  private void declareNames() {
    if (node.name() != null) {
      variables.declare(node.name(), Access.CONSTANT, true);
    }
    Set<String> privateNames = new LinkedHashSet<>();
    for (ClassNode.Member member : node.members()) {
      Key key =
          member instanceof ClassNode.Field field
              ? field.key()
              : member instanceof ClassNode.Method method ? method.key() : null;
      if (key instanceof Key.Private secret) {
        privateNames.add(secret.name());
      } else if (key instanceof Key.Computed && member instanceof ClassNode.Field field) {
        variables.declare(keyVariable(field), Access.CONSTANT, true);
      }
    }
    for (String name : privateNames) {
      variables.declare(name, Access.CONSTANT, true);
      out.withTemporaries(
          () ->
              variables.initialize(
                  name, out.operate(Operation.NEW_PRIVATE_NAME, out.constant(name))));
    }
  }

  private static String keyVariable(ClassNode.Field field) {
    return "(key at " + field.span().start() + ")";
  }

  /** The constructor, with the whole class as its source text. */
  private FunctionNode constructor() {
    Span span = node.span();
    FunctionNode written = node.constructor();
    Kind kind = node.parent() == null ? Kind.CONSTRUCTOR : Kind.DERIVED_CONSTRUCTOR;
    if (written != null) {
      return new FunctionNode(
          span,
          kind,
          null,
          written.parameters(),
          written.rest(),
          written.body(),
          false,
          false,
          true);
    }
    if (kind == Kind.CONSTRUCTOR) {
      return new FunctionNode(span, kind, null, List.of(), null, List.of(), false, false, true);
    }
    Expression.Identifier all = new Expression.Identifier(span, "(arguments)");
    Span heading = span.through(requireNonNull(node.parent()).span());
    Statement forward =
        new Statement.ExpressionStatement(
            heading,
            new Expression.SuperCall(heading, List.of(new Expression.Spread(heading, all))));
    return new FunctionNode(span, kind, null, List.of(), all, List.of(forward), false, false, true);
  }

  private void define(ClassNode.Member member, int holder) {
    ObjectCompiler objects = new ObjectCompiler(function);
    if (member instanceof ClassNode.Method method) {
      objects.defineMethod(holder, method.key(), method.function(), false);
    } else if (member instanceof ClassNode.Field field && field.key() instanceof Key.Computed) {
      variables.initialize(keyVariable(field), objects.definedKey(field.key()));
    }
  }

  private OptionalInt initializer(boolean isStatic, String className, int home) {
    List<ClassNode.Member> members =
        node.members().stream()
            .filter(
                member -> member.isStatic() == isStatic && !(member instanceof ClassNode.Method))
            .toList();
    if (members.isEmpty()) {
      return OptionalInt.empty();
    }
    // This body is never compiled: it tells the analysis of names what the real one mentions.
    List<Statement> mentions =
        new ArrayList<>(
            List.of(
                new Statement.ExpressionStatement(node.span(), new Expression.This(node.span()))));
    for (ClassNode.Member member : members) {
      if (member instanceof ClassNode.StaticBlock block) {
        mentions.add(block.body());
      } else if (member instanceof ClassNode.Field field && field.value() != null) {
        mentions.add(new Statement.ExpressionStatement(field.span(), field.value()));
      }
    }
    FunctionCompiler method =
        function.nested(
            new FunctionNode(
                node.span(), Kind.METHOD, null, List.of(), null, mentions, false, false, true),
            className);
    int closure =
        out.closure(
            method.compile(
                false,
                () ->
                    members.forEach(
                        member -> method.out().withTemporaries(() -> initialize(method, member)))));
    out.perform(Operation.SET_HOME, closure, home);
    return OptionalInt.of(closure);
  }

  private static void initialize(FunctionCompiler method, ClassNode.Member member) {
    if (member instanceof ClassNode.StaticBlock block) {
      method.statements().run(block.body());
    } else if (member instanceof ClassNode.Field field) {
      method.out().statement(field.span());
      ObjectCompiler objects = new ObjectCompiler(method);
      int self = method.variables().load(NameUsage.THIS);
      int key =
          field.key() instanceof Key.Computed
              ? method.variables().load(keyVariable(field))
              : objects.key(field.key());
      if (field.value() == null) {
        method.out().perform(Operation.DEFINE, self, key);
      } else {
        objects.define(self, field.key(), key, field.value());
      }
    }
  }
}

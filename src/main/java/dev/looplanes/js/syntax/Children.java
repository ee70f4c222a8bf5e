package dev.looplanes.js.syntax;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lists what is directly inside a node, for passes that treat most kinds of node alike. */
public final class Children {
  private final Consumer<Node> action;

  private Children(Consumer<Node> action) {
    this.action = action;
  }

  /** Visits each direct child in source order, looking through keys, members and clauses. */
  public static void forEach(Node node, Consumer<Node> action) {
    Cancellation.check();
    Children children = new Children(action);
    if (node instanceof Expression expression) {
      children.ofExpression(expression);
    } else if (node instanceof Statement statement) {
      children.ofStatement(statement);
    } else if (node instanceof Pattern pattern) {
      children.ofPattern(pattern);
    } else if (node instanceof FunctionNode function) {
      children.all(function.parameters()).one(function.rest()).all(function.body());
    } else if (node instanceof ClassNode definition) {
      children.ofClass(definition);
    } else if (node instanceof Program program) {
      children.all(program.body());
    }
  }

  private void ofExpression(Expression node) {
    if (node instanceof Expression.Member member) {
      one(member.object()).key(member.key());
    } else if (node instanceof Expression.Call call) {
      one(call.callee()).all(call.arguments());
    } else if (node instanceof Expression.Binary binary) {
      one(binary.left()).one(binary.right());
    } else if (node instanceof Expression.Logical logical) {
      one(logical.left()).one(logical.right());
    } else if (node instanceof Expression.Template template) {
      all(template.values());
    } else if (node instanceof Expression.TaggedTemplate template) {
      one(template.tag()).all(template.values());
    } else if (node instanceof Expression.ArrayLiteral array) {
      all(array.elements());
    } else if (node instanceof Expression.Spread spread) {
      one(spread.source());
    } else if (node instanceof Expression.ObjectLiteral object) {
      object.members().forEach(this::ofObjectMember);
    } else if (node instanceof Expression.FunctionExpression function) {
      one(function.function());
    } else if (node instanceof Expression.ClassExpression expression) {
      one(expression.definition());
    } else if (node instanceof Expression.Unary unary) {
      one(unary.operand());
    } else if (node instanceof Expression.Update update) {
      one(update.target());
    } else if (node instanceof Expression.Conditional choice) {
      one(choice.test()).one(choice.whenTrue()).one(choice.whenFalse());
    } else if (node instanceof Expression.Assignment assignment) {
      one(assignment.target()).one(assignment.value());
    } else if (node instanceof Expression.CompoundAssignment assignment) {
      one(assignment.target()).one(assignment.value());
    } else if (node instanceof Expression.LogicalAssignment assignment) {
      one(assignment.target()).one(assignment.value());
    } else if (node instanceof Expression.Sequence sequence) {
      all(sequence.expressions());
    } else if (node instanceof Expression.OptionalChain chain) {
      one(chain.chain());
    } else if (node instanceof Expression.New construction) {
      one(construction.callee()).all(construction.arguments());
    } else if (node instanceof Expression.SuperMember member) {
      key(member.key());
    } else if (node instanceof Expression.SuperCall call) {
      all(call.arguments());
    } else if (node instanceof Expression.PrivateIn test) {
      one(test.object());
    } else if (node instanceof Expression.ImportCall call) {
      one(call.specifier());
      one(call.options());
    } else if (node instanceof Expression.Await await) {
      one(await.operand());
    } else if (node instanceof Expression.Yield yielded) {
      one(yielded.operand());
    }
  }

  private void ofObjectMember(ObjectMember member) {
    if (member instanceof ObjectMember.Entry entry) {
      key(entry.key()).one(entry.value());
    } else if (member instanceof ObjectMember.Method method) {
      key(method.key()).one(method.function());
    } else if (member instanceof ObjectMember.Copy copy) {
      one(copy.source());
    } else if (member instanceof ObjectMember.Prototype prototype) {
      one(prototype.value());
    }
  }

  private void ofStatement(Statement node) {
    if (node instanceof Statement.ExpressionStatement statement) {
      one(statement.expression());
    } else if (node instanceof Statement.Variables variables) {
      variables.declarators().forEach(each -> one(each.target()).one(each.value()));
    } else if (node instanceof Statement.FunctionDeclaration declaration) {
      one(declaration.function());
    } else if (node instanceof Statement.ClassDeclaration declaration) {
      one(declaration.definition());
    } else if (node instanceof Statement.Block block) {
      all(block.body());
    } else if (node instanceof Statement.If choice) {
      one(choice.test()).one(choice.whenTrue()).one(choice.whenFalse());
    } else if (node instanceof Statement.While loop) {
      one(loop.test()).one(loop.body());
    } else if (node instanceof Statement.DoWhile loop) {
      one(loop.body()).one(loop.test());
    } else if (node instanceof Statement.For loop) {
      one(loop.init()).one(loop.test()).one(loop.update()).one(loop.body());
    } else if (node instanceof Statement.ForEach loop) {
      one(loop.target()).one(loop.source()).one(loop.body());
    } else if (node instanceof Statement.Switch choice) {
      one(choice.subject());
      choice.cases().forEach(each -> one(each.test()).all(each.body()));
    } else if (node instanceof Statement.Labelled labelled) {
      one(labelled.body());
    } else if (node instanceof Statement.Return statement) {
      one(statement.value());
    } else if (node instanceof Statement.Throw statement) {
      one(statement.value());
    } else if (node instanceof Statement.Try attempt) {
      one(attempt.body()).one(attempt.caught()).one(attempt.handler()).one(attempt.finalizer());
    }
  }

  private void ofPattern(Pattern node) {
    if (node instanceof Pattern.OfArray array) {
      all(array.elements()).one(array.rest());
    } else if (node instanceof Pattern.OfObject object) {
      object.entries().forEach(entry -> key(entry.key()).one(entry.target()));
      one(object.rest());
    } else if (node instanceof Pattern.Defaulted defaulted) {
      one(defaulted.target()).one(defaulted.fallback());
    }
  }

  private void ofClass(ClassNode definition) {
    one(definition.parent());
    List<Node> inBody = new ArrayList<>();
    Children body = new Children(inBody::add);
    for (ClassNode.Member member : definition.members()) {
      if (member instanceof ClassNode.Method method) {
        body.key(method.key()).one(method.function());
      } else if (member instanceof ClassNode.Field field) {
        body.key(field.key()).one(field.value());
      } else if (member instanceof ClassNode.StaticBlock block) {
        body.one(block.body());
      }
    }
    // The constructor is kept apart from the members. A method's span holds its key, so sort by
    // end.
    body.one(definition.constructor());
    inBody.sort(Comparator.comparingInt(child -> child.span().end()));
    all(inBody);
  }

  private Children key(Key key) {
    return key instanceof Key.Computed computed ? one(computed.expression()) : this;
  }

  private Children one(@Nullable Node child) {
    if (child != null) {
      action.accept(child);
    }
    return this;
  }

  private Children all(List<? extends Node> children) {
    children.forEach(action);
    return this;
  }
}

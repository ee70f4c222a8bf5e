package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.ClassNode;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Key;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Classes and their members. */
final class ClassRules extends Rules {
  private static final String CONSTRUCTOR_FIELD =
      "Classes may not have a field named 'constructor'";

  private final PrivateNames privateNames = new PrivateNames();

  ClassRules(Grammar grammar) {
    super(grammar);
  }

  ClassNode declaration() {
    return tokens.nested(() -> definition(true));
  }

  ClassNode expression() {
    return tokens.nested(() -> definition(false));
  }

  Key.Private privateReference() {
    Token name = tokens.next();
    privateNames.use(name.value(), name.span());
    return new Key.Private(name.value());
  }

  private ClassNode definition(boolean isDeclaration) {
    Span start = tokens.next().span();
    boolean wasStrict = state.isStrict();
    state.setStrict(true);
    boolean isNamed =
        isDeclaration || !(tokens.at("{") || tokens.at("extends") || grammar.types.atClassTypes());
    Expression.Identifier name = isNamed ? names.binding() : null;
    if (name != null && isDeclaration) {
      state.scope().declareLexical(new Expression.Identifier(tokens.since(start), name.name()));
    }
    grammar.types.typeParameters();
    Expression parent = tokens.eat("extends") ? grammar.calls.leftHandSide() : null;
    grammar.types.heritage();
    grammar.cover.requireExpression(start);
    ClassNode definition = body(start, name == null ? null : name.name(), parent);
    state.setStrict(wasStrict);
    return definition;
  }

  private ClassNode body(Span start, @Nullable String name, @Nullable Expression parent) {
    tokens.expect("{");
    privateNames.enterClass();
    FunctionNode constructor = null;
    List<ClassNode.Member> members = new ArrayList<>();
    while (!tokens.eat("}")) {
      if (tokens.eat(";") || grammar.types.memberWithoutCode()) {
        continue;
      }
      Span memberStart = tokens.here();
      grammar.types.memberModifiers();
      boolean isStatic = staticModifier();
      grammar.types.memberModifiers();
      if (isStatic && tokens.at("{")) {
        members.add(staticBlock());
        continue;
      }
      LiteralRules.Head head = grammar.literals.head(true);
      if (isStatic || !head.isNamed("constructor")) {
        members.add(member(memberStart, isStatic, head));
      } else {
        checkConstructor(head, constructor != null);
        constructor =
            grammar.functions.method(
                head,
                parent == null
                    ? FunctionNode.Kind.CONSTRUCTOR
                    : FunctionNode.Kind.DERIVED_CONSTRUCTOR);
      }
    }
    privateNames.leaveClass();
    return new ClassNode(tokens.since(start), name, parent, constructor, List.copyOf(members));
  }

  private boolean staticModifier() {
    if (!tokens.at("static")) {
      return false;
    }
    Token next = tokens.peek();
    return (LiteralRules.startsKey(next) || next.is("*") || next.is("{")) && tokens.eat("static");
  }

  private void checkConstructor(LiteralRules.Head head, boolean isSecond) {
    Span where = head.name().span();
    if (head.isGenerator()) {
      throw CommonErrors.at(where, "Class constructor may not be a generator");
    } else if (head.isAsync()) {
      throw CommonErrors.at(where, "Class constructor may not be an async method");
    } else if (head.hasModifier()) {
      throw CommonErrors.at(where, "Class constructor may not be an accessor");
    } else if (!tokens.at("(")) {
      throw CommonErrors.at(where, CONSTRUCTOR_FIELD);
    } else if (isSecond) {
      throw CommonErrors.at(where, "A class may only have one constructor");
    }
  }

  private ClassNode.Member member(Span start, boolean isStatic, LiteralRules.Head head) {
    Span where = head.name().span();
    if (isStatic && head.isNamed("prototype")) {
      throw CommonErrors.at(where, "Classes may not have a static property named 'prototype'");
    } else if (head.key() instanceof Key.Private key) {
      if (key.name().equals("#constructor")) {
        throw CommonErrors.at(where, CONSTRUCTOR_FIELD);
      }
      privateNames.declare(head.name(), head.kind(), isStatic);
    }
    if (head.hasModifier() || tokens.at("(")) {
      return new ClassNode.Method(
          isStatic, head.key(), grammar.functions.method(head, head.kind()));
    } else if (head.isNamed("constructor")) {
      throw CommonErrors.at(where, CONSTRUCTOR_FIELD);
    }
    grammar.types.mark("!");
    grammar.types.annotation();
    if (tokens.at(":") || tokens.at(",")) {
      throw tokens.unexpected(head.name());
    }
    return field(start, isStatic, head.key());
  }

  private ClassNode.Member field(Span start, boolean isStatic, Key key) {
    Expression value =
        tokens.eat("=")
            ? state.inFunction(FunctionContext.fieldInitializer(), grammar.assignments::assignment)
            : null;
    tokens.semicolon();
    return new ClassNode.Field(tokens.since(start), isStatic, key, value);
  }

  private ClassNode.Member staticBlock() {
    return new ClassNode.StaticBlock(
        state.inFunction(FunctionContext.staticBlock(), grammar.statements::blockInThisScope));
  }
}

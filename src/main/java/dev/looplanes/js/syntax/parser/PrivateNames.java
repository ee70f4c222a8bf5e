package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The private names of the classes being read. A name may be used before it is declared. */
final class PrivateNames {
  private record Declaration(FunctionNode.Kind kind, boolean isStatic) {}

  private record ClassBody(Map<String, Declaration> declared, Map<String, Span> used) {}

  private final Deque<ClassBody> open = new ArrayDeque<>();

  void enterClass() {
    open.push(new ClassBody(new HashMap<>(), new LinkedHashMap<>()));
  }

  /** Passes what the class did not declare on to the class around it. */
  void leaveClass() {
    ClassBody body = open.pop();
    body.used.keySet().removeAll(body.declared.keySet());
    body.used.forEach(this::use);
  }

  void use(String name, Span where) {
    if (open.isEmpty()) {
      throw CommonErrors.at(
          where, "Private field '" + name + "' must be declared in an enclosing class");
    }
    open.element().used.putIfAbsent(name, where);
  }

  /** A field counts as a method: only a getter and a setter may share a name. */
  void declare(Token name, FunctionNode.Kind kind, boolean isStatic) {
    Map<String, Declaration> declared = open.element().declared;
    Declaration earlier = declared.put(name.value(), new Declaration(kind, isStatic));
    if (earlier == null) {
      return;
    }
    if (earlier.isStatic != isStatic
        || earlier.kind == kind
        || earlier.kind == FunctionNode.Kind.METHOD
        || kind == FunctionNode.Kind.METHOD) {
      throw CommonErrors.at(name.span(), CommonErrors.redeclared(name.value()));
    }
    declared.put(name.value(), new Declaration(FunctionNode.Kind.METHOD, isStatic));
  }
}

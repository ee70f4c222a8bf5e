package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.SyntaxException;
import dev.looplanes.js.syntax.SyntaxException.Kind;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Strips the statements that declare only types, and refuses those that would need new code. */
final class TypeDeclarationRules extends Rules {
  private static final Set<String> DECLARABLE =
      TypeScanner.words(
          "abstract async class const enum function global interface let module namespace type var");

  private final TypeScanner scanner;

  TypeDeclarationRules(Grammar grammar) {
    super(grammar);
    scanner = new TypeScanner(tokens);
  }

  /** Leaves the parser at the next statement that has code. */
  void strip() {
    while (state.isTypeScript()) {
      scanner.restart();
      if (!statement(false)) {
        return;
      }
      tokens.stripTo(scanner.end());
    }
  }

  /**
   * Tells whether the whole statement is a type. From another it may strip words that lie ahead.
   */
  private boolean statement(boolean inNamespace) {
    Span start = scanner.current().span();
    boolean isExported = scanner.eat("export");
    if (scanner.eat("import")) {
      return importClause(start);
    } else if (isExported && scanner.at("=")) {
      throw SyntaxException.notStrippable(Kind.MODULE_ASSIGNMENT, "export assignment", upTo(start));
    } else if (isExported && scanner.at("{")) {
      typeSpecifiers();
      return false;
    } else if (isExported && scanner.at("type") && !scanner.beforeName()) {
      return typeOnlyClause();
    } else if (isExported) {
      scanner.eat("default");
    }
    Token word = scanner.current();
    if (word.is("declare")
        && DECLARABLE.contains(scanner.peek().symbol())
        && tokens.onSameLine(word, scanner.peek())) {
      scanner.next();
      ambient();
      return !inNamespace;
    } else if (word.is("abstract")
        && scanner.peek().is("class")
        && tokens.onSameLine(word, scanner.peek())) {
      tokens.stripAhead(word.span().start(), word.span().end());
      return false;
    } else if (word.is("enum") || (word.is("const") && scanner.peek().is("enum"))) {
      if (inNamespace) {
        return false;
      }
      enumeration();
      throw SyntaxException.notStrippable(Kind.ENUM, "enum", upTo(word.span()));
    } else if (word.is("function") || word.is("async")) {
      return !inNamespace && scanner.attempt(this::overload);
    }
    return named();
  }

  private Span upTo(Span start) {
    return start.endingAt(Math.max(start.end(), scanner.end()));
  }

  /** An alias, an interface or a namespace, whose keywords are also names. */
  private boolean named() {
    Span start = scanner.current().span();
    if (!DECLARABLE.contains(scanner.current().symbol()) || !scanner.beforeName()) {
      return false;
    } else if (scanner.at("module")) {
      throw new SyntaxException(
          Kind.GENERAL,
          "`module` keyword is not supported. Use `namespace` instead.",
          start,
          SyntaxException.UNSUPPORTED_TYPESCRIPT);
    } else if (scanner.eat("type")) {
      scanner.next();
      scanner.typeParameters();
      scanner.expect("=");
      scanner.type();
      scanner.semicolon();
    } else if (scanner.eat("interface")) {
      heading();
      scanner.members();
    } else if (scanner.eat("namespace")) {
      scanner.reference();
      Span heading = upTo(start);
      scanner.expect("{");
      scanner.nested(() -> namespaceBody(heading));
    } else {
      return false;
    }
    return true;
  }

  private void namespaceBody(Span heading) {
    while (!scanner.eat("}")) {
      if (!statement(true)) {
        throw SyntaxException.notStrippable(Kind.NAMESPACE, "namespace declaration", heading);
      }
    }
  }

  private void heading() {
    scanner.expect(Token.Type.NAME);
    scanner.typeParameters();
    while (scanner.eat("extends") || scanner.eat("implements") || scanner.eat(",")) {
      scanner.reference();
    }
  }

  private void enumeration() {
    scanner.eat("const");
    scanner.expect("enum");
    scanner.expect(Token.Type.NAME);
    scanner.brackets("{");
  }

  private boolean overload() {
    scanner.eat("async");
    scanner.expect("function");
    scanner.eat("*");
    if (scanner.current().isName()) {
      scanner.next();
    }
    scanner.signature();
    if (scanner.at("{")) {
      return false;
    }
    scanner.semicolon();
    return true;
  }

  /** What follows {@code declare}. */
  private void ambient() {
    scanner.eat("abstract");
    if (scanner.at("function") || scanner.at("async")) {
      overload();
    } else if (scanner.at("enum") || scanner.peek().is("enum")) {
      enumeration();
    } else if (scanner.eat("class")) {
      heading();
      scanner.brackets("{");
    } else if (scanner.eat("namespace")) {
      scanner.reference();
      scanner.brackets("{");
    } else if (scanner.eat("global")) {
      scanner.brackets("{");
    } else if (scanner.at("module") && scanner.peek().type() == Token.Type.STRING) {
      scanner.next();
      scanner.next();
      if (scanner.at("{")) {
        scanner.brackets("{");
      } else {
        scanner.semicolon();
      }
    } else if (!named()) {
      ambientVariables();
    }
  }

  private void ambientVariables() {
    do {
      scanner.next();
      scanner.binding();
      scanner.annotation();
      if (scanner.eat("=")) {
        scanner.type();
      }
    } while (scanner.at(","));
    scanner.semicolon();
  }

  private boolean importClause(Span start) {
    Token next = scanner.peek();
    if (scanner.at("type")
        && !next.is(",")
        && !next.is("=")
        && !(next.is("from") && tokens.after(next).type() == Token.Type.STRING)) {
      return typeOnlyClause();
    } else if (scanner.current().isName()) {
      scanner.next();
      if (scanner.at("=")) {
        throw SyntaxException.notStrippable(
            Kind.MODULE_ASSIGNMENT, "import equals declaration", upTo(start));
      }
      scanner.eat(",");
    }
    if (scanner.at("{")) {
      typeSpecifiers();
    }
    return false;
  }

  /** The rest of {@code import type} or {@code export type}. */
  private boolean typeOnlyClause() {
    scanner.expect("type");
    if (scanner.at("{")) {
      scanner.brackets("{");
    } else if (!scanner.eat("*")) {
      scanner.expect(Token.Type.NAME);
    } else if (scanner.eat("as")) {
      scanner.next();
    }
    if (scanner.eat("=")) {
      scanner.reference();
      if (scanner.at("(")) {
        scanner.brackets("(");
      }
    } else if (scanner.eat("from")) {
      scanner.expect(Token.Type.STRING);
      if (scanner.eat("with")) {
        scanner.brackets("{");
      }
    }
    scanner.semicolon();
    return true;
  }

  /** A specifier is one word or three, so with {@code type} before it, it is two or four. */
  private void typeSpecifiers() {
    scanner.expect("{");
    while (!scanner.at("}")) {
      List<Token> words = new ArrayList<>();
      while (scanner.current().isName() || scanner.current().type() == Token.Type.STRING) {
        words.add(scanner.current());
        scanner.next();
      }
      if (!scanner.at("}")) {
        scanner.expect(",");
      }
      if ((words.size() == 2 || words.size() == 4) && words.get(0).is("type")) {
        tokens.stripAhead(words.get(0).span().start(), scanner.end());
      }
    }
  }
}

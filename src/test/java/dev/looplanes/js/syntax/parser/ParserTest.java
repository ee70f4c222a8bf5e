package dev.looplanes.js.syntax.parser;

import static dev.looplanes.js.syntax.parser.Parsing.childrenOf;
import static dev.looplanes.js.syntax.parser.Parsing.expression;
import static dev.looplanes.js.syntax.parser.Parsing.module;
import static dev.looplanes.js.syntax.parser.Parsing.script;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.BoundNames;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParserTest {
  /** Each inner node as its kind and children, and each leaf as its source. */
  private static String outline(Node node, Source source) {
    List<String> children = childrenOf(node).stream().map(child -> outline(child, source)).toList();
    if (children.isEmpty()) {
      return source.textOf(node.span());
    }
    boolean isWrapper =
        node instanceof Program
            || node instanceof Statement.ExpressionStatement
            || node instanceof Expression.FunctionExpression;
    String inside = String.join(" ", children);
    return isWrapper ? inside : node.getClass().getSimpleName() + "(" + inside + ")";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      textBlock =
          """
          a - b - c * d → Binary(Binary(a b) Binary(c d))
          a ** b ** c → Binary(a Binary(b c))
          a || b && c | d → Logical(a Logical(b Binary(c d)))
          a = b ||= c += d → Assignment(a LogicalAssignment(b CompoundAssignment(c d)))
          a ? b : c ? d : e → Conditional(a b Conditional(c d e))
          new a.b(c).d → Member(New(Member(a) c))
          new new a()(b) → New(New(a) b)
          a?.b.c(d) → OptionalChain(Call(Member(Member(a)) d))
          (a?.b).c → Member(OptionalChain(Member(a)))
          a / b / c; /b/g → Binary(Binary(a b) c) /b/g
          a`b${c}d${`${e}`}` → TaggedTemplate(a c Template(e))
          [a, b = c, ...d] = e → Assignment(OfArray(a Defaulted(b c) d) e)
          ({[a]: b, c = d} = e) → Assignment(OfObject(a b Defaulted(c d)) e)
          ({a}, ...b) => c → FunctionNode(OfObject(a) b Return(c))
          async (a) → Call(async a)
          await (a) → Call(await a)
          async a => await b → FunctionNode(a Return(Await(b)))
          a⏎++b → a Update(b)
          a⏎(b) → Call(a b)
          return⏎a → return a
          for (a in b) c → ForEach(a b c)
          for (let a = b; c; d) e → For(Variables(a b) c d e)
          switch (a) { case b: c; default: d } → Switch(a b c d)
          try { a } catch (b) { c } finally { d } → Try(Block(a) b Block(c) Block(d))
          class A extends B { c = d; constructor(e) {} [f](g) {} } → ClassDeclaration(ClassNode(B d FunctionNode(e) f FunctionNode(g)))
          """)
  void buildsTheTree(String text, String expected) {
    Program program = script(text.replace('⏎', '\n'));
    assertThat(outline(program, program.source())).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "1_000, 1000",
    "0x0b, 11",
    "0b11, 3",
    "0o17, 15",
    "017, 15",
    "089, 89",
    "00, 0",
    ".5e1, 5",
    "5., 5"
  })
  void readsNumbers(String text, double value) {
    assertThat(((Expression.NumberLiteral) expression(text)).value()).isEqualTo(value);
  }

  @Test
  void readsBigInts() {
    assertThat(expression("0xF_Fn")).extracting("digits", "radix").containsExactly("FF", 16);
  }

  @Test
  void resolvesEscapes() {
    Expression string = expression("'\\n\\x41\\u0042\\u{1F600}\\103\\\n\\q\\0'");
    assertThat(((Expression.StringLiteral) string).value()).isEqualTo("\nAB😀Cq\0");
    assertThat(((Expression.Identifier) expression("\\u0061b")).name()).isEqualTo("ab");
  }

  @Test
  void keepsTheRawTextOfATaggedTemplate() {
    Expression.TaggedTemplate template = (Expression.TaggedTemplate) expression("a`\\n${b}\\u`");
    assertThat(template.raw()).containsExactly("\\n", "\\u");
    assertThat(template.cooked()).containsExactly(Optional.of("\n"), Optional.empty());
  }

  @Test
  void acceptsTextAsPeopleSaveIt() {
    Program program = script("\uFEFF#!/usr/bin/env node\r\nlet\u00a0so\u0302\u0301 =\u3000 1");
    Statement.Variables variables = (Statement.Variables) program.body().get(0);
    assertThat(variables.span().line()).isEqualTo(2);
    assertThat(BoundNames.of(variables.declarators().get(0).target()))
        .extracting(Expression.Identifier::name)
        .containsExactly("so\u0302\u0301");
  }

  @Test
  void spansHoldTheParenthesesOfOperandsButNotTheirOwn() {
    assertThat(expression("\n((a) * (b))").span()).isEqualTo(new Span("main.js", 2, 11, 2));
  }

  @Test
  void aMethodSpansItsModifiersExceptStatic() {
    Program program = script("class A { static async *b() {} }");
    Node method = childrenOf(childrenOf(program.body().get(0)).get(0)).get(0);
    assertThat(program.source().textOf(method.span())).isEqualTo("async *b() {}");
  }

  @Test
  void strictModeEndsWithTheFunctionThatAskedForIt() {
    Program program = script("function a() { 'use strict' } function b() {}");
    assertThat(program.body())
        .extracting(each -> ((Statement.FunctionDeclaration) each).function().isStrict())
        .containsExactly(true, false);
  }

  @Test
  void listsTheNamesOfAPatternInOrder() {
    Expression.Assignment assignment =
        (Expression.Assignment) expression("[a, , {b: c = d, ...e}, f.g, ...h] = i");
    assertThat(BoundNames.of(assignment.target()))
        .extracting(Expression.Identifier::name)
        .containsExactly("a", "c", "e", "h");
  }

  @Test
  void keepsImportsAndWhatExportsDeclare() {
    List<Statement> body = module("import a, * as b from 'c'; export const d = 1").body();
    assertThat(((Statement.Import) body.get(0)).bindings())
        .extracting(binding -> binding.imported() + " as " + binding.local())
        .containsExactly("default as a", "null as b");
    assertThat(body.get(1)).isInstanceOf(Statement.Variables.class);
  }
}

package dev.looplanes.misconceptions;

import dev.looplanes.js.syntax.Children;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Rewrites async functions as generators, so that the toy loop decides what {@code await} does.
 * What it cannot rewrite, such as {@code for await}, becomes a syntax error.
 */
final class GeneratorForm {
  private static final String ASYNC = "async";
  private static final String AWAIT = "await";

  private record Edit(int start, int length, String text) {}

  private final String text;
  private final List<Edit> edits = new ArrayList<>();

  private GeneratorForm(String text) {
    this.text = text;
  }

  static String of(Program program) {
    GeneratorForm form = new GeneratorForm(program.source().text());
    form.visit(program);
    // Stable, so what closes at one place closes from the inside out.
    form.edits.sort(Comparator.comparingInt(Edit::start));
    StringBuilder rewritten = new StringBuilder();
    int done = 0;
    for (Edit edit : form.edits) {
      rewritten.append(form.text, done, Math.max(done, edit.start)).append(edit.text);
      done = Math.max(done, edit.start + edit.length);
    }
    return rewritten.append(form.text, done, form.text.length()).toString();
  }

  private void visit(Node node) {
    if (node instanceof Expression.Await await) {
      // With a name in front, so that it cannot be taken for a call of the line above.
      edits.add(new Edit(await.span().start(), AWAIT.length(), "$awaited(yield"));
      visit(await.operand());
      edits.add(new Edit(await.span().end(), 0, ")"));
    } else if (node instanceof FunctionNode function
        && function.isAsync()
        && !function.isGenerator()) {
      visitAsync(function);
    } else {
      Children.forEach(node, this::visit);
    }
  }

  private void visitAsync(FunctionNode function) {
    Span whole = function.span();
    edits.add(new Edit(text.indexOf(ASYNC, whole.start()), ASYNC.length(), ""));
    int parameters =
        function.rest() != null
            ? function.rest().span().end()
            : function.parameters().stream()
                .mapToInt(one -> one.span().end())
                .max()
                .orElse(whole.start());
    boolean isArrow = function.kind() == FunctionNode.Kind.ARROW;
    int body = isArrow ? text.indexOf("=>", parameters) + 2 : text.indexOf('{', parameters);
    boolean isBlock = text.substring(body, whole.end()).stripLeading().startsWith("{");
    edits.add(new Edit(body, 0, "{ return $async(function* () " + (isBlock ? "" : "{ return (")));
    function.body().forEach(this::visit);
    edits.add(new Edit(whole.end(), 0, (isBlock ? "" : ") }") + ".call(this)) }"));
  }
}

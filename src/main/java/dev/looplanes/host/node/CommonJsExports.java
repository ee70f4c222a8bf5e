package dev.looplanes.host.node;

import dev.looplanes.js.syntax.Children;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Key;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.ObjectMember;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The names that an ES module can import from a CommonJS file. Node finds them by the look of the
 * text, before it runs, and so misses some and imagines others.
 */
final class CommonJsExports {
  private static final Pattern WORD = Pattern.compile("[\\p{L}_$][\\p{L}\\p{N}_$]*");
  private static final Pattern PLAIN_GETTER =
      Pattern.compile(
          "\\{\\s*(enumerable\\s*:\\s*(true|!0)\\s*,\\s*)?(value\\s*:|get\\s*(:\\s*function\\s*[\\w$]*\\s*)?"
              + "\\(\\s*\\)\\s*\\{\\s*return\\s+[\\w$]+(\\.[\\w$]+|\\[['\"][^'\"]*['\"]])?\\s*;?\\s*}\\s*,?\\s*})");

  private final Source source;
  final Set<String> names = new LinkedHashSet<>();

  /** The specifiers of the files whose names it passes on. */
  final List<String> reexports = new ArrayList<>();

  CommonJsExports(Program program) {
    this.source = program.source();
    search(program);
  }

  private void search(Node node) {
    if (node instanceof Expression.Assignment assignment) {
      assigned(assignment.target(), assignment.value());
    } else if (node instanceof Expression.Call call && !call.arguments().isEmpty()) {
      called(call.callee(), call.arguments());
    }
    Children.forEach(node, this::search);
  }

  private void assigned(Node target, Expression value) {
    if (target instanceof Expression.Member member && isExports(member.object())) {
      addName(nameOf(member.key()));
    } else if (isMember(target, "module", "exports")) {
      reexports.clear();
      addReexport(value);
      if (value instanceof Expression.ObjectLiteral literal) {
        for (ObjectMember member : literal.members()) {
          if (!readsOnAfter(member)) {
            break;
          }
        }
      }
    }
  }

  /** Node reads a literal only for as long as its values are single words. */
  private boolean readsOnAfter(ObjectMember member) {
    if (member instanceof ObjectMember.Copy copy) {
      return addReexport(copy.source()) || copy.source() instanceof Expression.Identifier;
    }
    if (member instanceof ObjectMember.Method method) {
      Matcher word = WORD.matcher(source.textOf(method.function().span()));
      addName(word.lookingAt() ? word.group() : null);
    } else if (member instanceof ObjectMember.Entry entry && entry.key() instanceof Key.Named key) {
      Matcher word = WORD.matcher(source.textOf(entry.value().span()));
      addName(word.lookingAt() ? key.name() : null);
      return word.matches();
    }
    return false;
  }

  private void called(Expression callee, List<Expression> arguments) {
    if (isMember(callee, "Object", "defineProperty")
        && arguments.size() == 3
        && isExports(arguments.get(0))
        && arguments.get(1) instanceof Expression.StringLiteral name
        && PLAIN_GETTER.matcher(source.textOf(arguments.get(2).span())).lookingAt()) {
      names.add(name.value());
    }
    // TypeScript's compiler writes `export *` so.
    String helper =
        callee instanceof Expression.Member member
            ? nameOf(member.key())
            : callee instanceof Expression.Identifier identifier ? identifier.name() : null;
    if ("__exportStar".equals(helper) || "__export".equals(helper)) {
      addReexport(arguments.get(0));
    }
  }

  private void addName(@Nullable String name) {
    if (name != null) {
      names.add(name);
    }
  }

  private boolean addReexport(Expression value) {
    return value instanceof Expression.Call call
        && isNamed(call.callee(), "require")
        && call.arguments().size() == 1
        && call.arguments().get(0) instanceof Expression.StringLiteral specifier
        && reexports.add(specifier.value());
  }

  private static @Nullable String nameOf(Key key) {
    if (key instanceof Key.Computed computed
        && computed.expression() instanceof Expression.StringLiteral text) {
      return text.value();
    }
    return key instanceof Key.Named named ? named.name() : null;
  }

  private static boolean isExports(Node node) {
    return isNamed(node, "exports") || isMember(node, "module", "exports");
  }

  private static boolean isMember(Node node, String object, String name) {
    return node instanceof Expression.Member member
        && isNamed(member.object(), object)
        && member.key().equals(new Key.Named(name));
  }

  private static boolean isNamed(Node node, String name) {
    return node instanceof Expression.Identifier identifier && identifier.name().equals(name);
  }
}

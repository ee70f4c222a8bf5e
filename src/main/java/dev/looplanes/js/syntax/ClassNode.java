package dev.looplanes.js.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class. Its constructor, if it has one, is not among its members. */
public record ClassNode(
    Span span,
    @Nullable String name,
    @Nullable Expression parent,
    @Nullable FunctionNode constructor,
    List<Member> members)
    implements Node {
  /** Something declared in a class body. */
  public sealed interface Member {
    boolean isStatic();
  }

  /** A method, getter or setter, as the function's kind says. */
  public record Method(boolean isStatic, Key key, FunctionNode function) implements Member {}

  public record Field(Span span, boolean isStatic, Key key, @Nullable Expression value)
      implements Member {}

  public record StaticBlock(Statement.Block body) implements Member {
    @Override
    public boolean isStatic() {
      return true;
    }
  }
}

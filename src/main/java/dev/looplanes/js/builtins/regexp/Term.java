package dev.looplanes.js.builtins.regexp;

import java.util.List;
import java.util.function.Predicate;

/** A part of a parsed pattern. */
sealed interface Term {
  int UNBOUNDED = Integer.MAX_VALUE;

  default List<Term> parts() {
    return List.of();
  }

  default boolean canBeEmpty() {
    return true;
  }

  /** Whether this term, or any inside it, passes the test. */
  default boolean contains(Predicate<Term> test) {
    return test.test(this) || parts().stream().anyMatch(part -> part.contains(test));
  }

  /** One character out of a set, in Java's notation. */
  record OneOf(String java) implements Term {
    @Override
    public boolean canBeEmpty() {
      return false;
    }
  }

  /** An anchor or a word boundary, in Java's notation. */
  record Assertion(String java) implements Term {}

  record Reference(int group) implements Term {}

  record Look(boolean behind, boolean negative, Term body) implements Term {
    @Override
    public List<Term> parts() {
      return List.of(body);
    }
  }

  record Group(int number, Term body) implements Term {
    @Override
    public List<Term> parts() {
      return List.of(body);
    }

    @Override
    public boolean canBeEmpty() {
      return body.canBeEmpty();
    }
  }

  record Repeat(Term body, int least, int most, boolean greedy) implements Term {
    @Override
    public List<Term> parts() {
      return List.of(body);
    }

    @Override
    public boolean canBeEmpty() {
      return least == 0 || body.canBeEmpty();
    }
  }

  record Sequence(List<Term> parts) implements Term {
    @Override
    public boolean canBeEmpty() {
      return parts.stream().allMatch(Term::canBeEmpty);
    }
  }

  record Choice(List<Term> parts) implements Term {
    @Override
    public boolean canBeEmpty() {
      return parts.stream().anyMatch(Term::canBeEmpty);
    }
  }
}

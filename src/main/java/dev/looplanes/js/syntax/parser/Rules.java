package dev.looplanes.js.syntax.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A group of grammar rules, one method each. */
abstract class Rules {
  final Grammar grammar;
  final Tokens tokens;
  final ParseState state;
  final NameRules names;

  Rules(Grammar grammar) {
    this.grammar = grammar;
    this.tokens = grammar.tokens;
    this.state = grammar.state;
    this.names = grammar.names;
  }

  /** Items separated by commas, perhaps with one after the last, and then the closing bracket. */
  final <T> List<T> listUntil(String closer, Supplier<T> item) {
    List<T> items = new ArrayList<>();
    while (!tokens.eat(closer)) {
      items.add(item.get());
      if (!tokens.at(closer)) {
        tokens.expect(",");
      }
    }
    return List.copyOf(items);
  }
}

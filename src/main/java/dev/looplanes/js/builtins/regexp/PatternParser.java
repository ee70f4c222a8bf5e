package dev.looplanes.js.builtins.regexp;

import dev.looplanes.js.value.Halt;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses a pattern's structure, with the leniency of Annex B and V8's complaints. */
final class PatternParser {
  private static final Pattern BRACES = Pattern.compile("\\{(\\d+)(,(\\d*))?}");
  private static final Pattern NUMBERED_REFERENCE = Pattern.compile("\\\\([1-9]\\d*)");
  private static final Pattern NAME = Pattern.compile("<([\\p{L}_$][\\p{L}\\p{M}\\p{Nd}_$]*)>");
  private static final Pattern MODIFIERS = Pattern.compile("\\?[ims]*-?[ims]*:");
  private static final String WORD = "[" + CharacterParser.WORD + "]";
  private static final String WITHIN_LINE = "[^\\n\\r\\u2028\\u2029]";

  private final Realm realm;
  private final PatternCursor cursor;
  private final CharacterParser characters;
  private final Map<String, Integer> names = new LinkedHashMap<>();
  private int groupCount;
  private int groupsOpened;

  PatternParser(Realm realm, String source, String flags) {
    this.realm = realm;
    this.cursor = new PatternCursor(source, flags);
    this.characters = new CharacterParser(cursor);
    listGroups(new PatternCursor(source, flags));
  }

  Map<String, Integer> names() {
    return names;
  }

  int groupCount() {
    return groupCount;
  }

  /** Comes first, because what a backslash means depends on groups that may follow it. */
  private void listGroups(PatternCursor scan) {
    boolean inClass = false;
    for (int character = scan.next(); character != PatternCursor.END; character = scan.next()) {
      if (character == '\\') {
        scan.next();
      } else if (character == '[' || character == ']') {
        inClass = character == '[';
      } else if (character == '(' && !inClass) {
        boolean special = scan.accept("?");
        Matcher name = special ? scan.accept(NAME) : null;
        groupCount += !special || name != null ? 1 : 0;
        if (name != null && names.put(name.group(1), groupCount) != null) {
          throw new Halt.Unsupported("RegExp with two groups of one name");
        }
      }
    }
  }

  Term parse() {
    Term term = choice();
    if (cursor.peek() != PatternCursor.END) {
      throw cursor.error("Unmatched ')'");
    }
    return term;
  }

  private Term choice() {
    List<Term> options = new ArrayList<>();
    do {
      List<Term> terms = new ArrayList<>();
      while (cursor.peek() != PatternCursor.END && !cursor.at("|") && !cursor.at(")")) {
        terms.add(term());
      }
      options.add(terms.size() == 1 ? terms.get(0) : new Term.Sequence(terms));
    } while (cursor.accept("|"));
    return options.size() == 1 ? options.get(0) : new Term.Choice(options);
  }

  private Term term() {
    String assertion = assertion();
    if (assertion != null) {
      return new Term.Assertion(assertion);
    }
    for (String opener : List.of("(?=", "(?!", "(?<=", "(?<!")) {
      if (cursor.accept(opener)) {
        Term.Look look = new Term.Look(opener.contains("<"), opener.endsWith("!"), groupBody());
        return look.behind() || cursor.isUnicode() ? look : quantified(look);
      }
    }
    return quantified(atom());
  }

  private @Nullable String assertion() {
    if (cursor.accept("^")) {
      return cursor.hasFlag('m') ? "(?<!" + WITHIN_LINE + ")" : "\\A";
    }
    if (cursor.accept("$")) {
      return cursor.hasFlag('m') ? "(?!" + WITHIN_LINE + ")" : "\\z";
    }
    String boundary = "(?<=" + WORD + ")(?!" + WORD + ")|(?<!" + WORD + ")(?=" + WORD + ")";
    if (cursor.accept("\\b")) {
      return "(?=" + boundary + ")";
    }
    return cursor.accept("\\B") ? "(?!" + boundary + ")" : null;
  }

  private Term quantified(Term atom) {
    if (cursor.at("*") || cursor.at("+") || cursor.at("?")) {
      int sign = cursor.next();
      return new Term.Repeat(
          atom, sign == '+' ? 1 : 0, sign == '?' ? 1 : Term.UNBOUNDED, !cursor.accept("?"));
    }
    if (!cursor.at("{")) {
      return atom;
    }
    Matcher braces = cursor.accept(BRACES);
    if (braces == null) {
      cursor.forbidInUnicode("Incomplete quantifier");
      return atom;
    }
    int least = count(braces.group(1));
    int most = braces.group(2) == null ? least : count(braces.group(3));
    if (most < least) {
      throw cursor.error("numbers out of order in {} quantifier");
    }
    return new Term.Repeat(atom, least, most, !cursor.accept("?"));
  }

  private static int count(String digits) {
    return digits.isEmpty() ? Term.UNBOUNDED : (int) Double.parseDouble(digits);
  }

  private Term atom() {
    if (cursor.at("*") || cursor.at("+") || cursor.at("?") || cursor.accept(BRACES) != null) {
      throw cursor.error("Nothing to repeat");
    }
    if (cursor.at("{") || cursor.at("}") || cursor.at("]")) {
      cursor.forbidInUnicode("Lone quantifier brackets");
    }
    if (cursor.accept("(")) {
      return group();
    }
    if (cursor.accept(".")) {
      return new Term.OneOf(cursor.hasFlag('s') ? CharacterParser.ANY : WITHIN_LINE);
    }
    Term reference = cursor.at("\\") ? reference() : null;
    return reference != null ? reference : new Term.OneOf(characters.characterOrClass());
  }

  private Term group() {
    if (cursor.accept("?:")) {
      return groupBody();
    }
    if (cursor.accept(MODIFIERS) != null) {
      throw new Halt.Unsupported("RegExp modifiers");
    }
    if (cursor.accept("?") && cursor.accept(NAME) == null) {
      throw cursor.error(cursor.at("<") ? "Invalid capture group name" : "Invalid group");
    }
    return new Term.Group(++groupsOpened, groupBody());
  }

  private Term groupBody() {
    Term body = realm.nested(this::choice);
    if (!cursor.accept(")")) {
      throw cursor.error("Unterminated group");
    }
    return body;
  }

  private @Nullable Term reference() {
    Matcher numbered =
        cursor.accept(NUMBERED_REFERENCE, found -> count(found.group(1)) <= groupCount);
    if (numbered != null) {
      return new Term.Reference(count(numbered.group(1)));
    }
    if ((names.isEmpty() && !cursor.isUnicode()) || !cursor.accept("\\k")) {
      return null;
    }
    Matcher name = cursor.accept(NAME);
    Integer group = name == null ? null : names.get(name.group(1));
    if (group == null) {
      throw cursor.error(
          name == null ? "Invalid named reference" : "Invalid named capture referenced");
    }
    return new Term.Reference(group);
  }
}

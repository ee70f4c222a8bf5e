package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.ModuleSystem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** A source, and what real Node said about it. */
record ParseResult(ModuleSystem moduleSystem, String text, String expected) {
  static List<ParseResult> recorded() throws IOException {
    try (InputStream file =
        Objects.requireNonNull(ParseResult.class.getResourceAsStream("verdicts.tsv"))) {
      return new String(file.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .map(line -> line.split("\t"))
          .map(
              row ->
                  new ParseResult(ModuleSystem.valueOf(row[0]), row[1].replace('⏎', '\n'), row[2]))
          .toList();
    }
  }
}

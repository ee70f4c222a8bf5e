package dev.looplanes.export.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.looplanes.export.Html;
import dev.looplanes.narration.Phrases;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Markup with places for other markup, as {@code {{code}}}, and for words, as {@code
 * {{player.play}}}.
 */
final class Template {
  private static final Pattern PLACE = Pattern.compile("\\{\\{([\\w.-]+)}}");

  private Template() {}

  static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(Template.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  /** In one pass, so that nothing that is put in is taken for a place. */
  static String fill(String name, Map<String, String> markup, Phrases words) throws IOException {
    return PLACE
        .matcher(resource(name))
        .replaceAll(
            place -> {
              String given = markup.get(place.group(1));
              return Matcher.quoteReplacement(
                  given != null ? given : Html.escaped(words.text(place.group(1))));
            });
  }
}

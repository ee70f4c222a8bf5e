package dev.looplanes.host.node;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.folder.ProjectFolder;
import dev.looplanes.host.bridge.Compilation;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.SyntaxException;
import dev.looplanes.js.syntax.parser.Parser;
import dev.looplanes.trace.Environment;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A program's folder, and those of its files that have been parsed. All the runs of one search
 * share it, one after another. It holds nothing of any run.
 */
public final class ParsedFiles {
  /** A program that writes its modules may write other ones in every run. */
  private static final long MOST_CHARACTERS_KEPT = 16L << 20;

  private record Request(Source source, String query, @Nullable ModuleSystem declared) {}

  private record Config(String folder, String text) {}

  private final Environment runtime;
  private final ProjectFolder folder;
  private final Map<Request, Compilation> files = new HashMap<>();
  private final Map<Config, Optional<PackageJson>> configs = new HashMap<>();
  private long characters;

  public ParsedFiles(Environment runtime, ProjectFolder folder) {
    this.runtime = runtime;
    this.folder = folder;
  }

  ProjectFolder folder() {
    return folder;
  }

  /** What the entry's extension says, or else the nearest {@code package.json}. */
  public @Nullable ModuleSystem declaredSystemOf(Source entry) {
    ModuleSystem named = ModuleSystems.byExtension(entry.fileName());
    if (named != null || runtime == Environment.BROWSER) {
      return named;
    }
    for (String above : ModulePaths.upwardFrom(ModulePaths.parentOf("/" + entry.fileName()))) {
      String bytes =
          folder.read(ModulePaths.resolve(above, PackageJson.NAME).substring(1)).orElse(null);
      if (bytes != null) {
        return config(ModulePaths.resolve(ProcessSetup.FOLDER, "." + above), textOf(bytes))
            .map(PackageJson::type)
            .orElse(null);
      }
    }
    return null;
  }

  /** Decodes bytes that are held one to a character, without a byte order mark. */
  static String textOf(String bytes) {
    String text = new String(bytes.getBytes(ISO_8859_1), UTF_8);
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  Optional<PackageJson> config(String path, String text) {
    return text.length() > Source.MAX_LENGTH
        ? Optional.empty()
        : configs.computeIfAbsent(new Config(path, text), unused -> PackageJson.parse(path, text));
  }

  /** The query tells apart instances of one file, whose code knows its own URL. */
  Compilation parse(Source source, String query, @Nullable ModuleSystem declared) {
    Request request = new Request(source, query, declared);
    Compilation file = files.get(request);
    if (file == null) {
      file = parseNow(source, declared);
      characters += source.text().length();
      if (characters <= MOST_CHARACTERS_KEPT) {
        files.put(request, file);
      }
    }
    return file;
  }

  private Compilation parseNow(Source source, @Nullable ModuleSystem declared) {
    ModuleSystem likeliest = systemOf(source, declared == null ? ModuleSystem.COMMONJS : declared);
    try {
      return new Compilation(Parser.parse(source, likeliest));
    } catch (SyntaxException fault) {
      ModuleSystem detected = systemOf(source, declared);
      if (detected == likeliest) {
        throw fault;
      }
      return new Compilation(Parser.parse(source, detected));
    }
  }

  ModuleSystem systemOf(Source source, @Nullable ModuleSystem declared) {
    return ModuleSystems.choose(runtime, source, declared);
  }
}

package dev.looplanes.host.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.js.compile.Compiler;
import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.parser.Parser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The part of a runtime that is written in JavaScript, compiled once for all runs. */
public final class Scripts {
  private static final List<String> PARAMETERS = List.of("exports", "require", "module", "native");

  private final String folder;
  private final String scheme;
  private final Map<String, Optional<FunctionCode>> compiled = new ConcurrentHashMap<>();

  /** Those of Node, some of which a page uses too. */
  public static final Scripts NODE = new Scripts("node");

  public Scripts(String host) {
    this.folder = "/dev/looplanes/host/" + host + "/lib/";
    this.scheme = host + ":";
  }

  public Optional<FunctionCode> find(String name) {
    return compiled.computeIfAbsent(name, this::compile);
  }

  private Optional<FunctionCode> compile(String name) {
    try (InputStream in = Scripts.class.getResourceAsStream(folder + name + ".js")) {
      if (in == null) {
        return Optional.empty();
      }
      Program program =
          Parser.parse(
              new Source(scheme + name, new String(in.readAllBytes(), UTF_8)),
              ModuleSystem.COMMONJS);
      return Optional.of(Compiler.compile(program, PARAMETERS, scheme + name, true));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

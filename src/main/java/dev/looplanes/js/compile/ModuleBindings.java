package dev.looplanes.js.compile;

import dev.looplanes.js.syntax.ExportEntry;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The variables of an ES module that exist before its body runs.
 *
 * @param hoisted its {@code var}s and functions
 * @param functions the names of the first of its code's functions, which are made when it is linked
 */
public record ModuleBindings(
    Set<String> imported, Set<String> exported, Set<String> hoisted, List<String> functions) {
  static ModuleBindings of(Program program) {
    Set<String> imported = new HashSet<>();
    for (Statement statement : program.body()) {
      if (statement instanceof Statement.Import request) {
        request.bindings().forEach(binding -> imported.add(binding.local()));
      }
    }
    Set<String> exported = new HashSet<>();
    for (ExportEntry export : program.exports()) {
      if (export.from() == null && export.binding() != null) {
        exported.add(export.binding());
      }
    }
    return new ModuleBindings(
        imported,
        exported,
        Declarations.hoisted(program.body(), true),
        Declarations.functions(program.body()).stream()
            .map(function -> Declarations.nameOf(function.name()))
            .toList());
  }

  /** Those that the linker must reach, whether or not an inner function does. */
  Set<String> linked() {
    Set<String> names = new HashSet<>(imported);
    names.addAll(exported);
    names.addAll(functions);
    return names;
  }
}

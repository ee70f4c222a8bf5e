package dev.looplanes.host.console;

/** Where a console writes. Text includes its final newline. */
public interface ConsoleOutput {
  void stdout(String text);

  void stderr(String text);

  /** A process warning, as for an unknown timer label. */
  void warn(String message);
}

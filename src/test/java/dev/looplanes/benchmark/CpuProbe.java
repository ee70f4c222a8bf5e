package dev.looplanes.benchmark;

import dev.looplanes.cli.Main;

/** The command line, and then on a line of its own the milliseconds of CPU time that it took. */
public final class CpuProbe {
  private CpuProbe() {}

  public static void main(String[] arguments) {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () ->
                    System.out.print(
                        "\n"
                            + ProcessHandle.current()
                                .info()
                                .totalCpuDuration()
                                .orElseThrow()
                                .toMillis())));
    Main.main(arguments);
  }
}

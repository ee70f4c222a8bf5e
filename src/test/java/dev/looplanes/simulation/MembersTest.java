package dev.looplanes.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.host.bridge.MemberList;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds every runtime to the members that were recorded from the real one. */
class MembersTest {
  private static final Path SAMPLES =
      Path.of("src/test/resources/dev/looplanes/simulation/members");
  private static final Path LIBRARY = Path.of("src/main/resources/dev/looplanes/host/node/lib");

  private static final String CHECK =
      """
      const root = (function () { return this; })();
      const load = (name) => process.version > 'v11'
        ? require(name) : name.split('/').reduce((object, key) => object ? object[key] : require(key), null);
      const check = (owner, names) => (object) => {
        const missing = names.split(' ').filter((name) => name && !(name in object));
        console.log(owner, missing.length > 0 ? `lacks ${missing.join(' ')}` : 'whole');
      };
      """;

  private static Trace run(String program, Environment runtime) {
    return Runs.run(
        program, Settings.DEFAULT.withRuntime(runtime).withModuleSystem(ModuleSystem.COMMONJS));
  }

  private static String checkOf(String owner, Environment runtime) {
    return "check('"
        + owner
        + "', \""
        + String.join(" ", MemberList.of(runtime).namesOf(owner))
        + "\")";
  }

  private static List<String> owners(Environment runtime) {
    return MemberList.of(runtime).owners().stream().sorted().toList();
  }

  private static String samples(Environment runtime) throws IOException {
    String file = runtime == Environment.BROWSER ? "page_samples.js" : "node_samples.js";
    return Files.readString(SAMPLES.resolve(file)).replace("module.exports =", "const samples =");
  }

  private static List<String> sampled(Environment runtime) throws IOException {
    String names = samples(runtime) + "console.log(Object.keys(samples).join('\\n'));";
    return Runs.stdout(run(names, runtime)).lines().toList();
  }

  @ParameterizedTest
  @EnumSource
  void everyMemberOfAModuleOrGlobalIsModelledOrRefused(Environment runtime) throws IOException {
    List<String> sampled = sampled(runtime);
    Map<String, List<String>> byRoot =
        owners(runtime).stream()
            .filter(owner -> !owner.contains("__proto__"))
            .filter(owner -> owner.endsWith(".prototype") || !sampled.contains(owner))
            .collect(
                Collectors.groupingBy(
                    owner -> owner.startsWith("node/") ? owner.replaceFirst("\\..*", "") : ""));
    List<String> reports = new ArrayList<>();
    byRoot.values().forEach(owners -> reports.addAll(reportsOn(owners, runtime)));

    assertThat(reports)
        .hasSizeGreaterThan(50)
        .filteredOn(report -> !report.endsWith(" whole"))
        .isEmpty();
  }

  /** An owner that is refused as a whole stops the run, so another takes up the rest. */
  private static List<String> reportsOn(List<String> owners, Environment runtime) {
    List<String> reports = new ArrayList<>();
    List<String> left = owners;
    while (!left.isEmpty()) {
      StringBuilder program = new StringBuilder(CHECK);
      for (String owner : left) {
        String path =
            owner.replaceFirst("^node/([^.]+)", "load('$1')").replace("globalThis", "root");
        program.append(checkOf(owner, runtime)).append("(").append(path).append(");\n");
      }
      Trace trace = run(program.toString(), runtime);
      List<String> lines = Runs.stdout(trace).lines().toList();
      reports.addAll(lines);
      if (lines.size() == left.size()) {
        break;
      }
      String refused = left.get(lines.size()).replace(".prototype", "");
      assertThat(trace.ending().orElseThrow()).as(refused).isInstanceOf(Ending.Unsupported.class);
      left =
          left.stream()
              .skip(lines.size() + 1L)
              .filter(owner -> !owner.startsWith(refused + "."))
              .toList();
    }
    return reports;
  }

  /** Each is a run of its own, so that none is completed by another's module being loaded. */
  @ParameterizedTest
  @EnumSource(names = {"NODE", "NODE_26", "BROWSER"})
  void everyMemberOfAnInstanceIsModelledOrRefused(Environment runtime) throws IOException {
    List<String> faults = new ArrayList<>();
    for (String owner : sampled(runtime)) {
      assertThat(MemberList.of(runtime).namesOf(owner)).as(owner).isNotEmpty();
      Trace trace =
          run(
              samples(runtime)
                  + CHECK
                  + "samples['"
                  + owner
                  + "']("
                  + checkOf(owner, runtime)
                  + ");",
              runtime);
      Ending ending = trace.ending().orElseThrow();
      if (ending.status() != 0 || !Runs.stdout(trace).matches("(\\S+ whole\n)+")) {
        faults.add(owner + ": " + Runs.stdout(trace) + ending);
      }
    }
    assertThat(faults).isEmpty();
  }

  @Test
  void everyModuleOfTheLibraryHasBeenRecorded() throws IOException {
    try (Stream<Path> files = Files.walk(LIBRARY)) {
      assertThat(
              files
                  .map(file -> LIBRARY.relativize(file).toString().replace('\\', '/'))
                  .filter(name -> name.endsWith(".js") && !name.startsWith("internal/"))
                  .map(name -> name.replace(".js", ""))
                  .map(name -> name.equals("process") ? name : "node/" + name)
                  .collect(Collectors.toSet()))
          .isSubsetOf(owners(Environment.NODE));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          NODE    | require('os').constants                   | os.constants
          NODE    | try { process.versions.openssl } catch {} | process.versions.openssl
          NODE    | setTimeout(() => {})._idleStart           | Timeout._idleStart
          NODE    | require('net').Socket.prototype._handle   | net.Socket._handle
          NODE    | require('buffer').Buffer.poolSize = 1     | buffer.Buffer.poolSize
          NODE    | typeof process.report.directory           | process.report
          NODE    | typeof {}[process.debugPort]              | process.debugPort
          NODE    | typeof (0, process.debugPort)             | process.debugPort
          NODE    | navigator.userAgent                       | navigator.userAgent
          NODE    | console.log(navigator)                    | navigator
          BROWSER | document.createElement('input').checked   | input.checked
          BROWSER | document.body.scrollTop = 1               | Element.scrollTop
          BROWSER | localStorage                              | localStorage
          """)
  void aMemberThatIsNotModelledStopsTheRunWithItsName(
      Environment runtime, String program, String name) {
    assertThat(run("\n" + program, runtime).ending().orElseThrow())
        .isInstanceOfSatisfying(
            Ending.Unsupported.class,
            refused -> {
              assertThat(refused.feature()).isEqualTo(name);
              assertThat(refused.span().line()).isEqualTo(2);
            });
  }
}

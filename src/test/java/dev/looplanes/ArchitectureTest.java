package dev.looplanes;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.junit.ArchTests;
import com.tngtech.archunit.lang.ArchRule;
import java.io.File;
import java.util.Arrays;
import java.util.stream.Stream;

@AnalyzeClasses(packages = "dev.looplanes", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
  /** Here, so that the classes are read once. */
  @ArchTest static final ArchTests INSTALLED_MODULE = ArchTests.in(InstalledModuleRules.class);

  @ArchTest
  static final ArchRule SYNTAX = mayUse("js.syntax").because("the editor colours with it alone");

  @ArchTest
  static final ArchRule COMPILER =
      mayUse("js.compile").because("compiled code holds nothing of a run, so runs can share it");

  @ArchTest static final ArchRule VALUES = mayUse("js.value").because("values need no realm");

  @ArchTest
  static final ArchRule VM =
      mayUse("js.vm", "js.compile", "js.value")
          .because("the language reaches outward only through its host");

  @ArchTest
  static final ArchRule BUILTINS =
      mayUse("js.builtins", "js.vm", "js.compile", "js.value")
          .because("the standard objects know no runtime");

  @ArchTest
  static final ArchRule TRACE =
      mayUse("trace").because("a trace holds ids and text, never a live object");

  @ArchTest static final ArchRule FOLDER = mayUse("folder").because("it only hands out bytes");

  @ArchTest
  static final ArchRule LOOP = mayUse("loop", "trace").because("the loop knows no JavaScript");

  @ArchTest
  static final ArchRule QUICK_FIXES =
      mayUse("quickfix", "trace").because("a fix is a function of the source");

  @ArchTest
  static final ArchRule HOST =
      mayUse("host", "folder", "js", "loop", "quickfix", "trace")
          .because("it only joins the language to the loop");

  @ArchTest
  static final ArchRule SIMULATION =
      mayUse("simulation", "folder", "host", "js", "loop", "quickfix", "analysis", "trace")
          .because("the engine knows nothing of how it is shown");

  @ArchTest
  static final ArchRule ANALYSIS =
      mayUse("analysis", "trace").because("an answer is read from the trace");

  @ArchTest
  static final ArchRule NARRATION =
      mayUse("narration", "analysis", "trace").because("a sentence is a function of the trace");

  @ArchTest
  static final ArchRule SCENE =
      mayUse("scene", "narration", "analysis", "trace")
          .because("a picture is a function of the trace");

  @ArchTest
  static final ArchRule SCENE_HAS_NO_TOOLKIT =
      noClasses()
          .that()
          .resideInAPackage(pattern("scene"))
          .should()
          .dependOnClassesThat()
          .resideInAPackage("java.awt..")
          .because("the window and every export draw the same scene");

  @ArchTest
  static final ArchRule EXPORT =
      mayUse("export", "scene", "narration", "analysis", "trace")
          .because("a file is drawn from the scene");

  @ArchTest
  static final ArchRule LESSONS =
      mayUse("lessons", "folder", "simulation", "analysis", "trace")
          .because("lessons are plain files");

  @ArchTest
  static final ArchRule MISCONCEPTIONS =
      mayUse("misconceptions", "folder", "simulation", "trace")
          .because("a wrong model is only a program, and so cannot affect a real run");

  @ArchTest
  static final ArchRule PRACTICE =
      mayUse("practice", "misconceptions", "lessons", "simulation", "narration", "trace")
          .because("a puzzle is a lesson, and needs no window");

  @ArchTest
  static final ArchRule UI =
      mayUse(
              "ui",
              "folder",
              "lessons",
              "misconceptions",
              "practice",
              "export",
              "scene",
              "narration",
              "analysis",
              "simulation",
              "trace")
          .because("stepping back reads the trace; nothing is undone or run again");

  @ArchTest
  static final ArchRule CLI =
      mayUse(
              "cli",
              "folder",
              "ui",
              "lessons",
              "misconceptions",
              "practice",
              "export",
              "scene",
              "narration",
              "analysis",
              "simulation",
              "trace")
          .because("there is one door into the engine");

  @ArchTest
  static final ArchRule NO_CYCLES =
      slices().matching("dev.looplanes.(**)").should().beFreeOfCycles();

  @ArchTest
  static final ArchRule ONLY_THE_WINDOW_USES_JAVAFX =
      noClasses()
          .that()
          .resideOutsideOfPackage("dev.looplanes.ui..")
          .should()
          .dependOnClassesThat()
          .resideInAPackage("javafx..")
          .because("the commands run without a display");

  @ArchTest
  static final ArchRule PROGRAMS_ARE_SANDBOXED =
      noClasses()
          .that()
          .resideInAnyPackage("dev.looplanes.js..", "dev.looplanes.host..", "dev.looplanes.loop..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage("java.nio.file..", "java.nio.channels..", "java.net..")
          .orShould()
          .dependOnClassesThat()
          .belongToAnyOf(File.class, ProcessBuilder.class, Runtime.class)
          .orShould()
          .callMethod(System.class, "getenv", String.class)
          .orShould()
          .callMethod(System.class, "currentTimeMillis")
          .orShould()
          .callMethod(System.class, "nanoTime")
          .because("a run never reaches the real disk, network, environment or clock");

  @ArchTest
  static void noTwoClassesShareAName(JavaClasses classes) {
    assertThat(
            classes.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .doesNotHaveDuplicates();
  }

  /** Any package may also use itself and the syntax. */
  private static ArchRule mayUse(String name, String... others) {
    String[] allowed =
        Stream.concat(Stream.of(name, "js.syntax"), Arrays.stream(others))
            .map(ArchitectureTest::pattern)
            .toArray(String[]::new);
    return noClasses()
        .that()
        .resideInAPackage(pattern(name))
        .should()
        .dependOnClassesThat(
            JavaClass.Predicates.resideInAPackage("dev.looplanes..")
                .and(JavaClass.Predicates.resideOutsideOfPackages(allowed)));
  }

  private static String pattern(String name) {
    return "dev.looplanes." + name + "..";
  }
}

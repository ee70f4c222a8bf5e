package dev.looplanes;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.stream.Collectors;

/** The tests run on the class path, but the installed app is a module in a trimmed runtime. */
class InstalledModuleRules {
  @ArchTest
  static final ArchRule NO_BUNDLE_CONTROL =
      noClasses()
          .should()
          .dependOnClassesThat()
          .belongToAnyOf(ResourceBundle.Control.class)
          .because("a named module that uses one throws");

  @ArchTest
  static void usesOnlyWhatTheModuleRequires(JavaClasses classes) throws IOException {
    String declaration = Files.readString(Path.of("packaging/runtime/module-info.java"));
    Set<String> leftOut =
        ModuleFinder.ofSystem().findAll().stream()
            .map(ModuleReference::descriptor)
            .filter(module -> !module.name().equals("java.base"))
            .filter(module -> !declaration.contains("requires " + module.name() + ";"))
            .flatMap(module -> module.packages().stream())
            .collect(Collectors.toSet());

    noClasses()
        .should()
        .dependOnClassesThat(
            DescribedPredicate.describe(
                "are in a module that is left out",
                (JavaClass used) -> leftOut.contains(used.getPackageName())))
        .check(classes);
  }
}

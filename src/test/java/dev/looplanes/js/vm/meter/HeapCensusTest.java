package dev.looplanes.js.vm.meter;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.looplanes.js.compile.Gist;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.loop.Job;
import dev.looplanes.trace.Step;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * The census knows classes by their packages, so moving one could hide a program's data from it.
 */
class HeapCensusTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.looplanes");

  @Test
  void itLooksIntoEveryClassThatHoldsAValueOrAQueuedJob() {
    List<Class<?>> holders =
        CLASSES.stream()
            .filter(HeapCensusTest::holdsValuesOrJobs)
            .<Class<?>>map(JavaClass::reflect)
            .toList();

    assertThat(holders).contains(Frame.class, Job.class).allMatch(HeapCensus::holdsProgramData);
  }

  @Test
  void itPassesOverTheTraceAndCompiledCode() {
    assertThat(List.of(Step.class, Source.class, Gist.class))
        .noneMatch(HeapCensus::holdsProgramData);
  }

  private static boolean holdsValuesOrJobs(JavaClass type) {
    return isValueOrJob(type)
        || type.getFields().stream()
            .flatMap(field -> field.getAllInvolvedRawTypes().stream())
            .anyMatch(HeapCensusTest::isValueOrJob);
  }

  private static boolean isValueOrJob(JavaClass type) {
    return type.isAssignableTo(Value.class) || type.isAssignableTo(Job.class);
  }
}

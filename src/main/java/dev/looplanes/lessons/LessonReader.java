package dev.looplanes.lessons;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Signal;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.traffic.BadTraffic;
import dev.looplanes.trace.traffic.Traffic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives meaning to the fields of a lesson's comment. A wrong field is noted and left out. */
final class LessonReader {
  private static final String FORMAT = "1";
  private static final String TRY = "try-";
  private static final Pattern SIGNAL =
      Pattern.compile("(?i)(SIGTERM|SIGINT) at (\\d{1,9}) ?(ms|s)");
  private static final int LONGEST_QUOTE = 60;

  private final Source file;
  private final Source program;
  private final List<Field> fields = new ArrayList<>();
  private final List<Mistake> mistakes;

  LessonReader(Source file) {
    this.file = file;
    LessonComment comment = LessonComment.in(file.text());
    program = new Source(file.fileName(), comment.program(), file.isPasted());
    mistakes = new ArrayList<>(comment.mistakes());
    Set<String> seen = new HashSet<>();
    for (Field field : comment.fields()) {
      if (!field.isValid()) {
        note(field, Mistake.Kind.UNKNOWN_FIELD, field.fullName());
      } else if (!field.mayRepeat() && !seen.add(field.fullName())) {
        note(field, Mistake.Kind.REPEATED_FIELD, field.fullName());
      } else {
        fields.add(field);
      }
    }
    Optional<Field> otherFormat = field("format").filter(format -> !format.words().equals(FORMAT));
    if (otherFormat.isPresent()) {
      // Its fields may mean something else.
      fields.clear();
      mistakes.clear();
      note(otherFormat.get(), Mistake.Kind.UNKNOWN_FORMAT, otherFormat.get().words());
    }
  }

  Lesson read(String id) {
    Needs needs = needs("", new Needs(Environment.NODE, null, "", List.of(), traffic(), "", 0));
    Experiment experiment =
        new Experiment(prose("try"), prose("notice"), changedProgram(), needs(TRY, needs));
    boolean opensToScale = field("axis").filter(this::isToScale).isPresent();
    boolean opensSimple = field("view").filter(this::isSimple).isPresent();
    TeachingReader teaching =
        new TeachingReader(
            new FieldGroup(fields),
            program.text(),
            (field, kind) ->
                note(
                    field,
                    kind,
                    kind == Mistake.Kind.STRAY_FIELD ? field.fullName() : field.words()));
    Exercise exercise = teaching.exercise();
    List<LectureStop> stops = teaching.stops();
    mistakes.sort(Comparator.comparingInt(Mistake::line));
    return new Lesson(
        id,
        file,
        program,
        prose("chapter"),
        prose("title").or(file.fileName()),
        prose("question"),
        prose("explanation"),
        needs,
        experiment,
        opensToScale,
        opensSimple,
        exercise,
        stops,
        prose("keywords"),
        List.copyOf(mistakes));
  }

  private Optional<Field> field(String name) {
    return new FieldGroup(fields).field(name);
  }

  private Prose prose(String name) {
    return new FieldGroup(fields).prose(name);
  }

  private boolean isSimple(Field view) {
    String value = view.words().toLowerCase(Locale.ROOT);
    if (!value.matches("simple|full")) {
      note(view, Mistake.Kind.UNKNOWN_VIEW, view.words());
    }
    return value.equals("simple");
  }

  private Needs needs(String prefix, Needs otherwise) {
    Environment runtime =
        field(prefix + "runtime").flatMap(this::runtime).orElse(otherwise.runtime());
    return new Needs(
        runtime,
        field(prefix + "module")
            .flatMap(field -> moduleSystem(field, runtime))
            .orElse(runtime.hasEsModules() ? otherwise.moduleSystem() : null),
        field(prefix + "arguments")
            .map(field -> field.code().replace('\n', ' '))
            .orElse(otherwise.arguments()),
        field(prefix + "signal").map(this::signals).orElse(otherwise.signals()),
        otherwise.traffic(),
        field(prefix + "click").map(Field::words).orElse(otherwise.click()),
        field(prefix + "hide").map(this::hiddenSeconds).orElse(otherwise.hiddenSeconds()));
  }

  private Optional<Environment> runtime(Field field) {
    Optional<Environment> runtime = SettingNames.runtime(field.words());
    if (runtime.isEmpty()) {
      note(field, Mistake.Kind.UNKNOWN_RUNTIME, field.words());
    }
    return runtime;
  }

  private Optional<ModuleSystem> moduleSystem(Field field, Environment runtime) {
    Optional<ModuleSystem> system = SettingNames.moduleSystem(field.words());
    if (system.isEmpty()) {
      note(field, Mistake.Kind.UNKNOWN_MODULE, field.words());
    } else if (system.get() == ModuleSystem.ES_MODULE && !runtime.hasEsModules()) {
      note(field, Mistake.Kind.NO_ES_MODULES, runtime.product());
      return Optional.empty();
    }
    return system;
  }

  private boolean isToScale(Field axis) {
    String value = axis.words().toLowerCase(Locale.ROOT);
    if (!value.matches("time|order")) {
      note(axis, Mistake.Kind.UNKNOWN_AXIS, axis.words());
    }
    return value.equals("time");
  }

  private List<Signal> signals(Field field) {
    Matcher signal = SIGNAL.matcher(field.words());
    if (signal.matches()) {
      TimeUnit unit =
          signal.group(3).equalsIgnoreCase("s") ? TimeUnit.SECONDS : TimeUnit.MILLISECONDS;
      return List.of(
          new Signal(
              signal.group(1).toUpperCase(Locale.ROOT),
              unit.toNanos(Long.parseLong(signal.group(2)))));
    }
    if (!field.words().isEmpty()) {
      note(field, Mistake.Kind.BAD_SIGNAL, field.words());
    }
    return List.of();
  }

  private int hiddenSeconds(Field field) {
    OptionalInt seconds = Settings.parseHiddenSeconds(field.words());
    if (seconds.isEmpty()) {
      note(field, Mistake.Kind.BAD_HIDE, field.words());
    }
    return seconds.orElse(0);
  }

  private Traffic traffic() {
    Traffic traffic = Traffic.NONE;
    for (Field field : fields) {
      boolean isRequest = field.name().equals("request");
      try {
        if (isRequest) {
          traffic = traffic.plusRequest(field.code());
        } else if (field.name().equals("reply")) {
          traffic = traffic.plusReply(field.code());
        }
      } catch (BadTraffic mistake) {
        if (mistake.kind() == BadTraffic.Kind.TOO_MANY) {
          note(field, Mistake.Kind.TOO_MANY_REQUESTS, mistake.text());
        } else {
          note(field, isRequest ? Mistake.Kind.BAD_REQUEST : Mistake.Kind.BAD_REPLY, field.words());
        }
      }
    }
    return traffic;
  }

  /** The program as it is, unless every replacement can be made. */
  private Source changedProgram() {
    List<Field> changes =
        fields.stream().filter(field -> Field.CHANGES.contains(field.name())).toList();
    String text = program.text();
    for (int i = 0; i < changes.size(); i += 2) {
      Field old = changes.get(i);
      if (!old.name().equals("replace")
          || i + 1 == changes.size()
          || !changes.get(i + 1).name().equals("with")) {
        note(old, Mistake.Kind.UNPAIRED, "");
        return program;
      }
      Optional<String> changed =
          new Replacement(old.code(), changes.get(i + 1).code()).applyTo(text);
      if (changed.isEmpty()) {
        note(old, Mistake.Kind.NOT_IN_PROGRAM, old.words());
        return program;
      }
      text = changed.get();
    }
    return new Source(file.fileName(), text, file.isPasted());
  }

  private void note(Field field, Mistake.Kind kind, String text) {
    mistakes.add(
        new Mistake(
            field.line(),
            kind,
            text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text));
  }
}

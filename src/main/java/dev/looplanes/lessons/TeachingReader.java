package dev.looplanes.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Reads a lesson's exercise and its stops. A wrong one is noted and left out. */
record TeachingReader(FieldGroup lesson, String program, BiConsumer<Field, Mistake.Kind> note) {
  Exercise exercise() {
    List<FieldGroup> choices = groups(Set.of("right", "wrong"), Set.of("because"));
    List<Field> goals = lesson.all("goal");
    Optional<Field> ask = lesson.field("ask");
    ask.filter(field -> !field.asksForTheOrder() || !choices.isEmpty() || !goals.isEmpty())
        .or(() -> goals.stream().filter(goal -> !choices.isEmpty()).findFirst())
        .ifPresent(field -> note.accept(field, Mistake.Kind.BAD_EXERCISE));
    if (!choices.isEmpty()) {
      return choosing(choices);
    }
    if (!goals.isEmpty()) {
      return fixing(goals);
    }
    return ask.filter(Field::asksForTheOrder).isPresent()
        ? new Exercise.Ordering()
        : new Exercise.Unmarked();
  }

  private Exercise choosing(List<FieldGroup> groups) {
    List<Exercise.Choice> choices =
        groups.stream()
            .map(
                group ->
                    new Exercise.Choice(
                        group.prose(group.head().name()),
                        group.prose("because"),
                        group.head().name().equals("right")))
            .toList();
    if (choices.size() < 2 || choices.stream().noneMatch(Exercise.Choice::isRight)) {
      note.accept(groups.get(0).head(), Mistake.Kind.BAD_CHOICES);
      return new Exercise.Unmarked();
    }
    return new Exercise.Choosing(choices);
  }

  private Exercise fixing(List<Field> fields) {
    List<Goal> goals = new ArrayList<>();
    for (Field field : fields) {
      Goal.parse(field.code())
          .ifPresentOrElse(goals::add, () -> note.accept(field, Mistake.Kind.BAD_GOAL));
    }
    // With a goal left out, a program that misses it would be marked right.
    return goals.size() < fields.size()
        ? new Exercise.Unmarked()
        : new Exercise.Fixing(
            List.copyOf(goals), lesson.all("keep").stream().map(Field::words).toList());
  }

  List<LectureStop> stops() {
    List<FieldGroup> groups = groups(Set.of("stop"), Set.of("caption", "look"));
    if (groups.isEmpty()) {
      return List.of();
    }
    CodeText code = new CodeText(program);
    List<LectureStop> stops = new ArrayList<>();
    for (FieldGroup group : groups) {
      Cue cue = Cue.parse(group.head().code()).orElse(null);
      if (cue == null) {
        note.accept(group.head(), Mistake.Kind.BAD_STOP);
      } else if (cue.kind().namesCode() && code.find(cue.subject()).isEmpty()) {
        note.accept(group.head(), Mistake.Kind.STOP_NOT_IN_PROGRAM);
      } else {
        stops.add(
            new LectureStop(
                cue,
                group.prose("caption"),
                group.field("look").map(this::look).orElse(Look.Area.NOWHERE)));
      }
    }
    return List.copyOf(stops);
  }

  private Look look(Field field) {
    Optional<Look> look = Look.named(field.words());
    if (look.isEmpty()) {
      note.accept(field, Mistake.Kind.UNKNOWN_LOOK);
    }
    return look.orElse(Look.Area.NOWHERE);
  }

  private List<FieldGroup> groups(Set<String> heads, Set<String> members) {
    return FieldGroup.allIn(
        lesson.fields(), heads, members, stray -> note.accept(stray, Mistake.Kind.STRAY_FIELD));
  }
}

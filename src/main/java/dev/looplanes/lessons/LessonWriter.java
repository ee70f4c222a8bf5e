package dev.looplanes.lessons;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.WrittenFields.Slot;
import dev.looplanes.trace.Environment;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Changes a lesson's words in one language, its exercise and its stops. A field that is not changed
 * is written as it was.
 */
public final class LessonWriter {
  /** The words that a lesson has once. */
  public enum Wording {
    TITLE,
    CHAPTER,
    QUESTION,
    EXPLANATION,
    TRY,
    NOTICE;

    /** Whether it keeps paragraphs. */
    public boolean isProse() {
      return this != TITLE && this != CHAPTER;
    }

    private String field() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The kinds of {@link Exercise}. */
  public enum Marking {
    NONE,
    ORDER,
    CHOICES,
    GOALS
  }

  private static final Set<String> CHOICE_HEADS = Set.of("right", "wrong");

  private final Lesson lesson;
  private final Locale locale;
  private final WrittenFields fields;
  private final Entry whole;
  private final List<ChoiceEntry> choices = new ArrayList<>();
  private final List<GoalEntry> goals = new ArrayList<>();
  private final List<StopEntry> stops = new ArrayList<>();
  private final Marking markingAsRead;
  private Marking marking;

  /** See {@link #obstacleIn} first. */
  public LessonWriter(Lesson lesson, Locale locale) {
    this.lesson = lesson;
    this.locale = locale;
    fields = new WrittenFields(LessonComment.in(lesson.file().text()).fields());
    List<Slot> read = fields.all();
    groups(read, CHOICE_HEADS, Set.of("because")).forEach(own -> choices.add(new ChoiceEntry(own)));
    groups(read, Set.of("stop"), Set.of("caption", "look"))
        .forEach(own -> stops.add(new StopEntry(own)));
    read.stream()
        .filter(slot -> slot.isNamed("goal"))
        .forEach(slot -> goals.add(new GoalEntry(slot)));
    whole = new Entry(read);
    if (whole.find("format", "").isEmpty()) {
      // With only stops, or no field at all, the comment would be an ordinary one.
      whole.put("format", "", FieldLines.ofOneLine("1"));
    }
    markingAsRead =
        !choices.isEmpty()
            ? Marking.CHOICES
            : !goals.isEmpty()
                ? Marking.GOALS
                : whole.find("ask", "").isPresent() ? Marking.ORDER : Marking.NONE;
    marking = markingAsRead;
  }

  /** A part of the comment that was not understood, and that writing it again would lose. */
  public static Optional<Mistake> obstacleIn(Lesson lesson) {
    Set<Mistake.Kind> kinds =
        Set.of(Mistake.Kind.NOT_A_FIELD, Mistake.Kind.NOT_AT_THE_END, Mistake.Kind.UNKNOWN_FORMAT);
    return lesson.mistakes().stream()
        .filter(mistake -> kinds.contains(mistake.kind()))
        .findFirst()
        .or(
            () ->
                LessonComment.in(lesson.file().text()).fields().stream()
                    .filter(field -> !field.hasEscapes() && field.code().contains("*/"))
                    .findFirst()
                    .map(field -> new Mistake(field.line(), Mistake.Kind.NOT_A_FIELD, "")));
  }

  private static List<List<Slot>> groups(List<Slot> read, Set<String> heads, Set<String> members) {
    return FieldGroup.allIn(read.stream().map(Slot::field).toList(), heads, members, stray -> {})
        .stream()
        .map(group -> group.fields().stream().map(field -> read.get(field.line())).toList())
        .toList();
  }

  /** In the writer's language, or else as a reader of that language is shown them. */
  public String words(Wording wording) {
    return whole.prose(wording.field());
  }

  public void setWords(Wording wording, String typed) {
    whole.setProse(wording.field(), typed, wording.isProse());
  }

  /** For a program that is becoming a lesson, so that it opens as it runs now. */
  public void setNeeds(Needs needs) {
    if (needs.runtime() != Environment.NODE) {
      setSetting("runtime", needs.runtime().id());
    }
    if (needs.moduleSystem() != null && needs.runtime().hasEsModules()) {
      setSetting("module", needs.moduleSystem() == ModuleSystem.ES_MODULE ? "esm" : "commonjs");
    }
    setSetting("arguments", needs.arguments());
    setSetting("click", needs.click());
    setSetting("hide", needs.hiddenSeconds() == 0 ? "" : needs.hiddenSeconds() + " s");
  }

  private void setSetting(String name, String value) {
    if (!value.isBlank()) {
      whole.put(name, "", List.of(" " + value.strip()));
    }
  }

  public Marking marking() {
    return marking;
  }

  /** The fields of the other kinds are left out only when the lesson is written. */
  public void setMarking(Marking chosen) {
    marking = chosen;
    if (chosen == Marking.ORDER && markingAsRead != chosen) {
      whole.put("ask", "", FieldLines.ofOneLine("order"));
    }
  }

  public List<ChoiceEntry> choices() {
    return List.copyOf(choices);
  }

  public ChoiceEntry addChoice(boolean isRight) {
    Slot head = addHead(isRight ? "right" : "wrong", List.of(""), choices);
    choices.add(new ChoiceEntry(List.of(head)));
    return choices.get(choices.size() - 1);
  }

  public List<GoalEntry> goals() {
    return List.copyOf(goals);
  }

  public GoalEntry addGoal() {
    goals.add(new GoalEntry(addHead("goal", List.of(""), goals)));
    return goals.get(goals.size() - 1);
  }

  /** As they are written, with those that the run never comes to. */
  public List<StopEntry> stops() {
    return List.copyOf(stops);
  }

  public StopEntry addStop(Cue cue) {
    stops.add(new StopEntry(List.of(addHead("stop", FieldLines.ofCode(cue.text()), stops))));
    return stops.get(stops.size() - 1);
  }

  private Slot addHead(String name, List<String> lines, List<? extends Entry> others) {
    Set<Slot> above = slotsOf(others.stream());
    Slot head = fields.addAfter(above::contains, name, "", lines);
    fields.setApart(head);
    return head;
  }

  private static Set<Slot> slotsOf(Stream<? extends Entry> entries) {
    Set<Slot> all = new HashSet<>();
    entries.forEach(entry -> all.addAll(((Entry) entry).slots));
    return all;
  }

  public void remove(Entry entry) {
    if (entry instanceof ChoiceEntry) {
      choices.forEach(ChoiceEntry::anchor);
    }
    fields.remove(entry.slots);
    Stream.of(choices, goals, stops).forEach(entries -> entries.remove(entry));
  }

  /** Whether there is enough to mark an answer by, in the way that is chosen. */
  public boolean canMark() {
    Exercise exercise = above(lesson.program().text()).exercise();
    return switch (marking) {
      case NONE, ORDER -> true;
      case CHOICES -> exercise instanceof Exercise.Choosing;
      case GOALS -> exercise instanceof Exercise.Fixing;
    };
  }

  /** The lesson with these words, under that program. Blank choices and goals are left out. */
  public Lesson above(String program) {
    Set<Slot> blank =
        slotsOf(Stream.<Entry>concat(choices.stream(), goals.stream()).filter(Entry::isBlank));
    String comment = fields.comment(slot -> !blank.contains(slot) && fitsTheMarking(slot));
    Source file = lesson.file();
    return Lesson.of(
        lesson.id(),
        new Source(file.fileName(), program.stripTrailing() + "\n\n" + comment, file.isPasted()));
  }

  private boolean fitsTheMarking(Slot slot) {
    if (marking == markingAsRead && slot.wasRead()) {
      return true;
    }
    return switch (slot.field().name()) {
      case "ask" -> marking == Marking.ORDER;
      case "right", "wrong", "because" -> marking == Marking.CHOICES;
      case "goal", "keep" -> marking == Marking.GOALS;
      default -> true;
    };
  }

  /** Fields that belong together. */
  public class Entry {
    final List<Slot> slots;

    private Entry(List<Slot> slots) {
      this.slots = new ArrayList<>(slots);
    }

    Optional<Slot> find(String name, String language) {
      return slots.stream().filter(named(name, language)).findFirst();
    }

    private Predicate<Slot> named(String name, String language) {
      return slot -> slot.isNamed(name) && slot.field().language().equals(language);
    }

    String prose(String name) {
      return new Prose(
              slots.stream()
                  .map(Slot::field)
                  .filter(field -> field.name().equals(name) && !field.words().isEmpty())
                  .collect(
                      Collectors.toMap(Field::language, Field::prose, (first, repeated) -> first)))
          .in(locale);
    }

    void setProse(String name, String typed, boolean keepsParagraphs) {
      if (typed.equals(prose(name))) {
        return;
      }
      String code = locale.getLanguage();
      String language = code.equals("en") && find(name, code).isEmpty() ? "" : code;
      if (typed.isBlank() && !CHOICE_HEADS.contains(name)) {
        drop(name, language);
      } else {
        int lead = new Field(0, name, language, List.of()).fullName().length() + 1;
        put(
            name,
            language,
            keepsParagraphs ? FieldLines.ofProse(typed, lead) : FieldLines.ofOneLine(typed));
      }
    }

    void put(String name, String language, List<String> lines) {
      Optional<Slot> present = find(name, language);
      if (present.isPresent()) {
        present.get().set(name, lines);
        return;
      }
      boolean hasTwin = slots.stream().anyMatch(slot -> slot.isNamed(name));
      slots.add(
          fields.addAfter(
              slot -> slots.contains(slot) && (!hasTwin || slot.isNamed(name)),
              name,
              language,
              lines));
    }

    void drop(String name, String language) {
      List<Slot> gone = slots.stream().filter(named(name, language)).toList();
      fields.remove(gone);
      slots.removeAll(gone);
    }

    private boolean isBlank() {
      return slots.stream().allMatch(slot -> slot.field().words().isEmpty());
    }
  }

  /** A choice, with the reason that is given to whoever picks it. */
  public final class ChoiceEntry extends Entry {
    private ChoiceEntry(List<Slot> slots) {
      super(slots);
    }

    private String head() {
      return slots.get(0).field().name();
    }

    public String words() {
      return prose(head());
    }

    public void setWords(String typed) {
      if (!typed.equals(words())) {
        choices.forEach(ChoiceEntry::anchor);
        setProse(head(), typed, true);
      }
    }

    public String reason() {
      return prose("because");
    }

    public void setReason(String typed) {
      setProse("because", typed, true);
    }

    public boolean isRight() {
      return head().equals("right");
    }

    public void setRight(boolean right) {
      if (right != isRight()) {
        choices.forEach(ChoiceEntry::anchor);
        slots.stream()
            .filter(slot -> CHOICE_HEADS.contains(slot.field().name()))
            .forEach(slot -> slot.set(right ? "right" : "wrong", slot.field().lines()));
      }
    }

    /** A choice that starts with a translation might be read as part of the one above it. */
    private void anchor() {
      if (!slots.get(0).field().language().isEmpty()) {
        slots.add(0, fields.addBefore(slots.get(0), head()));
      }
    }
  }

  /** A goal, in the words that {@link Goal#parse} reads. */
  public final class GoalEntry extends Entry {
    private GoalEntry(Slot slot) {
      super(List.of(slot));
    }

    public String text() {
      return slots.get(0).field().code();
    }

    public void setText(String typed) {
      if (!typed.equals(text())) {
        slots.get(0).set("goal", FieldLines.ofCode(typed));
      }
    }
  }

  /** A stop, with what is said and looked at there. */
  public final class StopEntry extends Entry {
    private StopEntry(List<Slot> slots) {
      super(slots);
    }

    public String cueText() {
      return slots.get(0).field().code();
    }

    /** Absent if it is wrongly written. */
    public Optional<Cue> cue() {
      return Cue.parse(cueText());
    }

    public String caption() {
      return prose("caption");
    }

    public void setCaption(String typed) {
      setProse("caption", typed, true);
    }

    public Look look() {
      return find("look", "")
          .flatMap(slot -> Look.named(slot.field().words()))
          .orElse(Look.Area.NOWHERE);
    }

    public void setLook(Look chosen) {
      if (!chosen.equals(look())) {
        put("look", "", FieldLines.ofOneLine(chosen.id()));
      }
    }
  }
}

package dev.looplanes.export;

import dev.looplanes.analysis.edit.Edit;
import dev.looplanes.export.Composition.Fit;
import dev.looplanes.export.SingleSlide.Squeeze;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.timeline.Bar;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A picture as slides: one if all fits on it; or else the program first, and then the timeline on
 * one more or on {@link ContinuationSlides several}. They share one size of title and one zoom.
 */
final class Deck {
  private static final double LARGEST_ZOOM = Slide.ZOOMS.get(0);

  private final Subject subject;
  private final Sheet sheet;
  private final PageLimit limit;
  private final LessonPanels lesson;
  private final SingleSlide single;

  Deck(Subject subject, Sheet sheet, PageLimit limit) {
    this.subject = subject;
    this.sheet = sheet;
    this.limit = limit;
    this.lesson = new LessonPanels(subject, sheet);
    this.single = new SingleSlide(subject, sheet);
  }

  List<Supplier<PageLayout>> ofTimelines() {
    return pages(timelines());
  }

  List<Supplier<PageLayout>> ofStills(List<Subject> stills) {
    return pages(
        framed(
            stills.stream()
                .map(still -> new Slide(still, () -> new StillSlide(still, sheet).body(), ""))
                .toList(),
            1));
  }

  private List<Supplier<PageLayout>> pages(List<Slide> slides) {
    double title = slides.stream().mapToDouble(slide -> slide.titleSize(sheet)).min().orElseThrow();
    return IntStream.range(0, slides.size())
        .<Supplier<PageLayout>>mapToObj(
            i -> () -> slides.get(i).layOut(sheet, title, i + 1, slides.size()))
        .toList();
  }

  private List<Slide> timelines() {
    if (subject.isQuestion() && !subject.asksWhatIsNext()) {
      return new QuestionSlides(subject, sheet).slides(limit, LARGEST_ZOOM);
    }
    Edit edit = subject.edit();
    if (edit != null && subject.isToScale() && !subject.isQuestion()) {
      EditSlide.Body body = new EditSlide(subject, edit, sheet, single.timelines()).body();
      return framed(List.of(Slide.of(subject, sheet, body.part(), body.zoom(), "")), body.zoom());
    }
    return onOneSlide().orElseGet(this::onSeveral);
  }

  /** The sides of a comparison number their callbacks differently. */
  private List<Bar> tagged() {
    return subject.isComparison() || subject.isQuestion()
        ? List.of()
        : subject.first().chart().bars();
  }

  /** What a slide may show of the program, the best first. */
  private List<Function<Subject, @Nullable ProgramText>> programs() {
    List<Function<Subject, @Nullable ProgramText>> programs = new ArrayList<>();
    boolean withCode = subject.options().withCode();
    programs.add(shown -> withCode ? ProgramText.of(sheet, shown, tagged()) : null);
    Edit edit = subject.edit();
    if (withCode && edit != null && !edit.diff().isUnchanged()) {
      programs.add(shown -> ProgramText.ofChanges(sheet, shown, 1));
    }
    return programs;
  }

  /** Not counting a lesson's question, and an explanation that finds no room. */
  private Optional<List<Slide>> onOneSlide() {
    for (Squeeze squeeze : Squeeze.values()) {
      for (Function<Subject, @Nullable ProgramText> text : programs()) {
        ProgramText program = text.apply(subject);
        Optional<Fit> plain = single.fit(program, Part.NOTHING, squeeze, LARGEST_ZOOM);
        if (plain.isPresent()) {
          return Optional.of(
              subject.isLesson()
                  ? asLesson(text, squeeze, plain.get())
                  : List.of(single.slide(plain.get())));
        }
      }
    }
    return Optional.empty();
  }

  private List<Slide> asLesson(
      Function<Subject, @Nullable ProgramText> text, Squeeze squeeze, Fit plain) {
    Optional<Fit> explained =
        lesson.explains()
            ? single.fit(text.apply(subject), lesson.explanationInShort(), squeeze, LARGEST_ZOOM)
            : Optional.empty();
    Fit fit = explained.orElse(plain);
    List<Slide> slides =
        new ArrayList<>(
            single
                .questionBefore(fit, text.apply(subject.asQuestion()))
                .map(List::of)
                .orElseGet(() -> question().slides(limit, fit.zoom())));
    slides.add(single.slide(fit));
    if (explained.isEmpty()) {
      slides.addAll(explanation());
    }
    return slides;
  }

  private List<Slide> onSeveral() {
    ProgramText program =
        subject.options().withCode() ? ProgramText.ofSlides(sheet, subject, tagged()) : null;
    double largest =
        Math.min(
            program == null ? LARGEST_ZOOM : ContinuationSlides.zoomFor(program),
            subject.isLesson() ? question().zoom() : LARGEST_ZOOM);
    Optional<Fit> timeline =
        program == null
            ? Optional.empty()
            : single
                .fit(null, Part.NOTHING, Squeeze.NONE, largest)
                .or(() -> single.fit(null, Part.NOTHING, Squeeze.TIGHT, largest));
    double zoom = timeline.map(Fit::zoom).orElse(1.0);
    ContinuationSlides continuation = new ContinuationSlides(subject, sheet, limit, zoom);
    boolean outputFollows =
        timeline.isEmpty() && (subject.isToScale() || single.isHeldBackByOutput());
    Optional<Slide> shared =
        (outputFollows && program != null) ? single.timelinesOver(program) : Optional.empty();
    List<Slide> slides = new ArrayList<>();
    if (program != null && shared.isEmpty()) {
      slides.addAll(continuation.of(program));
    }
    if (timeline.isPresent()) {
      slides.add(single.slide(timeline.get()));
    } else if (!outputFollows) {
      slides.addAll(continuation.ofTimelines());
    } else {
      slides.add(shared.orElseGet(single::timelinesAlone));
      if (!subject.isQuestion()) {
        subject.runs().forEach(run -> slides.addAll(continuation.ofOutput(run)));
      }
    }
    return framed(slides, zoom);
  }

  /** Between a lesson's question and its explanation, if it is one. */
  private List<Slide> framed(List<Slide> answer, double zoom) {
    return subject.isLesson()
        ? Stream.of(question().slides(limit, zoom), answer, explanation())
            .flatMap(List::stream)
            .toList()
        : answer;
  }

  private QuestionSlides question() {
    return new QuestionSlides(subject.asQuestion(), sheet);
  }

  private List<Slide> explanation() {
    Part question = lesson.question(LessonPanels.PROSE);
    return lesson.explanation(LessonPanels.PROSE).stream()
        .map(piece -> Slide.of(subject, sheet, new Grid(sheet).stack(question, piece), 1, ""))
        .toList();
  }
}

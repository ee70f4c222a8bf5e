package dev.looplanes.cli;

import static java.util.stream.Collectors.toMap;

import dev.looplanes.export.Excerpt;
import dev.looplanes.export.ExportOptions;
import dev.looplanes.export.ExportOptions.FileType;
import dev.looplanes.export.ExportOptions.Format;
import dev.looplanes.export.ExportOptions.Framing;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.timeline.Axis;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.ParseResult;

/** Reads what {@code export} is told about its pictures. */
final class PictureOptions {
  private static final String STEP = "[1-9][0-9]{0,8}";
  private static final Pattern RANGE = Pattern.compile("(" + STEP + ")?-(" + STEP + ")?");

  private PictureOptions() {}

  static ExportOptions of(ParseResult command, FileType type) throws Refusal {
    return new ExportOptions(
        command.hasMatchedOption(CommandSpecs.SLIDE) ? Format.SLIDE : Format.FULL_LENGTH,
        scale(command.matchedOptionValue(CommandSpecs.SCALE, "1")),
        oneOf(command, CommandSpecs.THEME, Map.of("light", Palette.LIGHT, "dark", Palette.DARK))
            .orElse(Palette.LIGHT),
        !command.hasMatchedOption(CommandSpecs.NO_CODE),
        excerpt(command),
        axis(command),
        detail(command, type),
        type,
        framing(command));
  }

  private static Framing framing(ParseResult command) throws Refusal {
    boolean isQuestion = command.hasMatchedOption(CommandSpecs.QUESTION);
    if (!command.hasMatchedOption(CommandSpecs.LESSON)) {
      return isQuestion ? Framing.QUESTION : Framing.PLAIN;
    }
    if (isQuestion) {
      throw new Refusal("--lesson gives the answer, so it does not go with --question.");
    }
    return Framing.LESSON;
  }

  private static Axis axis(ParseResult command) throws Refusal {
    if (command.hasMatchedOption(CommandSpecs.AXIS) && command.hasMatchedOption(CommandSpecs.AT)) {
      throw new Refusal("--at draws the stage at one step, so it does not go with --axis.");
    }
    return oneOf(command, CommandSpecs.AXIS, Map.of("order", Axis.ORDER, "time", Axis.TIME))
        .orElse(Axis.ORDER);
  }

  private static StageDetail detail(ParseResult command, FileType type) throws Refusal {
    if (command.hasMatchedOption(CommandSpecs.VIEW)
        && !command.hasMatchedOption(CommandSpecs.AT)
        && type.isPicture()) {
      throw new Refusal("--view is about the stage, so it needs --at, a film or a page.");
    }
    return oneOf(
            command,
            CommandSpecs.VIEW,
            Map.of("full", StageDetail.FULL, "simple", StageDetail.SIMPLE))
        .orElse(StageDetail.FULL);
  }

  static Optional<FileType> type(ParseResult command) throws Refusal {
    return oneOf(
        command,
        CommandSpecs.TYPE,
        Stream.of(FileType.values()).collect(toMap(FileType::extension, type -> type)));
  }

  static Locale language(ParseResult command) throws Refusal {
    return oneOf(
            command,
            CommandSpecs.LANG,
            Map.of("en", Locale.ENGLISH, "vi", Locale.forLanguageTag("vi")))
        .orElse(Locale.getDefault());
  }

  private static <T> Optional<T> oneOf(ParseResult command, String option, Map<String, T> choices)
      throws Refusal {
    if (!command.hasMatchedOption(option)) {
      return Optional.empty();
    }
    String value = command.matchedOptionValue(option, "");
    T chosen = choices.get(value);
    if (chosen == null) {
      String names = String.join(" or ", new TreeSet<>(choices.keySet()));
      throw new Refusal(option + " takes " + names + ", not '" + value + "'.");
    }
    return Optional.of(chosen);
  }

  private static double scale(String value) throws Refusal {
    double scale = value.matches("[0-9]*\\.?[0-9]+") ? Double.parseDouble(value) : 0;
    if (scale < ExportOptions.SMALLEST_SCALE || scale > ExportOptions.LARGEST_SCALE) {
      throw new Refusal("--scale takes a number from 0.5 to 4, not '" + value + "'.");
    }
    return scale;
  }

  private static Excerpt excerpt(ParseResult command) throws Refusal {
    if (!command.hasMatchedOption(CommandSpecs.AT)) {
      String steps = command.matchedOptionValue(CommandSpecs.STEPS, "1-");
      return range(steps)
          .orElseThrow(
              () ->
                  new Refusal(
                      "--steps takes a first and a last step (from 1), such as 5-20 or 5-, not '"
                          + steps
                          + "'."));
    }
    if (command.hasMatchedOption(CommandSpecs.STEPS)) {
      throw new Refusal("--at draws the stage at one step, so it does not go with --steps.");
    }
    String value = command.matchedOptionValue(CommandSpecs.AT, "");
    if (value.matches(STEP + "|end")) {
      return Excerpt.still(value.equals("end") ? Excerpt.END : Integer.parseInt(value));
    }
    return range(value)
        .map(steps -> Excerpt.stills(steps.first(), steps.last()))
        .orElseThrow(
            () ->
                new Refusal(
                    "--at takes a step's number (from 1), end, or a series such as 5-19, not '"
                        + value
                        + "'."));
  }

  private static Optional<Excerpt> range(String value) {
    Matcher ends = RANGE.matcher(value);
    if (ends.matches()) {
      int first = ends.group(1) == null ? 1 : Integer.parseInt(ends.group(1));
      int last = ends.group(2) == null ? Excerpt.END : Integer.parseInt(ends.group(2));
      if (first <= last) {
        return Optional.of(Excerpt.range(first, last));
      }
    }
    return Optional.empty();
  }
}

package dev.looplanes.export;

import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.traffic.Traffic;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What a run is given besides its program, which a student must be told.
 *
 * @param click the selector of the element that the user clicks in a page, or empty
 * @param hiddenSeconds for how long the user leaves a page's tab, or 0
 */
public record RunInputs(
    List<String> arguments,
    List<SentSignal> signals,
    Traffic traffic,
    String click,
    int hiddenSeconds) {

  /** The time is simulated, in nanoseconds. */
  public record SentSignal(String name, long at) {}

  List<Sentence> inWords(Narrator narrator) {
    Phrases words = narrator.phrases();
    List<Sentence> told = new ArrayList<>();
    if (!arguments.isEmpty()) {
      String typed = arguments.stream().map(RunInputs::quoted).collect(Collectors.joining(" "));
      told.add(words.say("worksheet.arguments", typed));
    }
    if (!click.isEmpty()) {
      told.add(words.say("worksheet.click", click));
    }
    if (hiddenSeconds > 0) {
      told.add(words.say("worksheet.hide", hiddenSeconds));
    }
    traffic.requestTexts().forEach(text -> told.add(words.say("worksheet.request", text)));
    traffic.replyTexts().forEach(text -> told.add(words.say("worksheet.reply", text)));
    signals.forEach(
        signal ->
            told.add(words.say("worksheet.signal", signal.name, narrator.duration(signal.at))));
    return told;
  }

  private static String quoted(String argument) {
    return argument.matches("\\S+") ? argument : '"' + argument + '"';
  }
}

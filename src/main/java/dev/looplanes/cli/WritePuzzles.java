package dev.looplanes.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.misconceptions.Misconception;
import dev.looplanes.practice.Dealer;
import dev.looplanes.practice.Level;
import dev.looplanes.practice.Wish;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.ui.files.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import picocli.CommandLine.ParseResult;

/** The command that writes puzzles as lesson files, from the easiest to the hardest. */
final class WritePuzzles {
  /** As many as a folder of lessons may hold. */
  private static final int MOST_PUZZLES = 500;

  private static final int SEEDS_TO_PICK_FROM = 10_000;

  private WritePuzzles() {}

  static int perform(ParseResult command, Simulator simulator, Terminal terminal) throws Refusal {
    String count = command.matchedOptionValue(CommandSpecs.COUNT, "10");
    if (!count.matches("[1-9][0-9]{0,2}") || Integer.parseInt(count) > MOST_PUZZLES) {
      throw new Refusal(
          "--count takes a number from 1 to " + MOST_PUZZLES + ", not '" + count + "'.");
    }
    String seed =
        command.matchedOptionValue(
            CommandSpecs.SEED, Integer.toString(new Random().nextInt(SEEDS_TO_PICK_FROM)));
    if (!seed.matches("[0-9]{1,18}")) {
      throw new Refusal("--seed takes a whole number, not '" + seed + "'.");
    }
    String name = command.matchedOptionValue(CommandSpecs.OUTPUT, "");
    Path folder = Request.path(name);
    if (name.isEmpty() || (Files.exists(folder) && !Files.isDirectory(folder))) {
      throw new Refusal("-o takes a folder, not '" + name + "'.");
    }
    List<byte[]> texts =
        puzzles(
            new Dealer(simulator, Long.parseLong(seed)),
            Integer.parseInt(count),
            new Random(Long.parseLong(seed)));
    List<Path> files = new ArrayList<>();
    try {
      for (byte[] text : texts) {
        Path file =
            folder.resolve(String.format(Locale.ROOT, "puzzle-%s-%03d.js", seed, files.size() + 1));
        // A teacher may have edited it since.
        if (Files.exists(file)
            && (Files.size(file) != text.length
                || !Arrays.equals(Files.readAllBytes(file), text))) {
          throw new Refusal(
              file + " is there already, with other text; name another folder or seed.");
        }
        files.add(file);
      }
      Files.createDirectories(folder);
      for (int i = 0; i < files.size(); i++) {
        AtomicFiles.write(files.get(i), texts.get(i));
        terminal.out().print(files.get(i) + "\n");
      }
    } catch (IOException e) {
      throw new Refusal(name + " cannot be written: " + Destination.causeOf(e) + ".", e);
    }
    terminal.flush();
    return 0;
  }

  /** The targets go round the rules, the most basic first. */
  private static List<byte[]> puzzles(Dealer dealer, int count, Random random) {
    List<Misconception> rules = List.of(Misconception.values());
    List<byte[]> texts = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int target =
          count < rules.size() ? (i * rules.size() + rules.size() / 2) / count : i % rules.size();
      Level level = Level.at((double) i / count);
      List<Misconception> wanted =
          new ArrayList<>(rules.subList(0, level == Level.HARD ? rules.size() : target));
      wanted.remove(rules.get(target));
      Collections.shuffle(wanted, random);
      wanted.add(0, rules.get(target));
      texts.add(dealer.deal(new Wish(wanted, 0, level)).fileText(i + 1).getBytes(UTF_8));
    }
    return texts;
  }
}

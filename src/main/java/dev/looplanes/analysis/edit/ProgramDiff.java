package dev.looplanes.analysis.edit;

import dev.looplanes.js.syntax.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The files of a program before and after an edit, the entry first. */
public record ProgramDiff(List<FileDiff> files) {
  /** Each list begins with its entry. Those are one file whatever their names. */
  public static ProgramDiff of(List<Source> before, List<Source> after) {
    Map<String, Source> earlier = new LinkedHashMap<>();
    before.stream().skip(1).forEach(file -> earlier.put(file.fileName(), file));
    List<FileDiff> files = new ArrayList<>(List.of(new FileDiff(before.get(0), after.get(0))));
    for (Source file : after.subList(1, after.size())) {
      Source old = earlier.remove(file.fileName());
      files.add(new FileDiff(old == null ? emptied(file) : old, file));
    }
    earlier.values().forEach(file -> files.add(new FileDiff(file, emptied(file))));
    return new ProgramDiff(List.copyOf(files));
  }

  private static Source emptied(Source file) {
    return new Source(file.fileName(), "");
  }

  /** From 1, in the file that has this text after the edit; none if no file has. */
  public Set<Integer> changedLinesIn(String text) {
    return files.stream()
        .filter(file -> file.after().text().equals(text))
        .findFirst()
        .map(FileDiff::changedLines)
        .orElse(Set.of());
  }

  public boolean isUnchanged() {
    return files.stream().allMatch(FileDiff::isUnchanged);
  }
}

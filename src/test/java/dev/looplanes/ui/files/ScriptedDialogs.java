package dev.looplanes.ui.files;

import java.awt.Choice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Gives the answers that a test has set, and remembers what it was asked. */
public final class ScriptedDialogs implements Dialogs {
  public volatile Choice choice = Choice.CANCEL;
  public volatile Resolution resolution = Resolution.POSTPONE;
  public volatile Path path;
  public volatile String fileName = "";
  public volatile boolean consents;
  public final List<String> askedAbout = Collections.synchronizedList(new ArrayList<>());

  @Override
  public Choice askAboutUnsaved(String title) {
    askedAbout.add(title);
    return choice;
  }

  @Override
  public Resolution askAboutConflict(String fileName) {
    askedAbout.add(fileName);
    return resolution;
  }

  @Override
  public Optional<String> askForFileName(
      String present, Function<String, Optional<String>> faultOf) {
    Optional<String> fault = faultOf.apply(fileName);
    fault.ifPresent(askedAbout::add);
    return fault.isPresent() ? Optional.empty() : Optional.of(fileName);
  }

  @Override
  public boolean askToRemove(String name) {
    askedAbout.add(name);
    return consents;
  }

  @Override
  public boolean askToReplace(List<String> names) {
    askedAbout.addAll(names);
    return consents;
  }

  @Override
  public Optional<Path> chooseProgramToOpen() {
    return Optional.ofNullable(path);
  }

  @Override
  public Optional<Path> chooseProgramToSave(String suggestedName) {
    return Optional.ofNullable(path);
  }

  @Override
  public Optional<Path> chooseExportToSave(String suggestedName) {
    return Optional.ofNullable(path);
  }

  @Override
  public Optional<Path> chooseFolderOfLessons() {
    return Optional.ofNullable(path);
  }
}

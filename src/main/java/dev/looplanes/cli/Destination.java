package dev.looplanes.cli;

import dev.looplanes.export.ExportOptions.FileType;
import dev.looplanes.export.Exported;
import dev.looplanes.export.Pages;
import dev.looplanes.export.StalePages;
import dev.looplanes.ui.files.AtomicFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.ParseResult;

/** Where {@code export} writes: one named picture, or a folder with one for each program. */
final class Destination {
  private final Path path;
  private final boolean isFolder;
  private final FileType type;
  private final List<String> sources;

  /** In lower case, as some file systems tell no other difference. */
  private final Set<String> taken = new HashSet<>();

  private Destination(Path path, boolean isFolder, FileType type, List<String> sources) {
    this.path = path;
    this.isFolder = isFolder;
    this.type = type;
    this.sources = sources;
  }

  /** Checked before the runs, which may be long. */
  static Destination of(ParseResult command, List<String> files) throws Refusal {
    int programs = files.size();
    List<String> sources = new ArrayList<>(files);
    if (command.hasMatchedOption(CommandSpecs.AGAINST)) {
      sources.add(command.matchedOptionValue(CommandSpecs.AGAINST, ""));
    }
    String name = command.matchedOptionValue(CommandSpecs.OUTPUT, "");
    Path path = Request.path(name);
    Optional<FileType> asked = PictureOptions.type(command);
    Optional<FileType> named = FileType.of(path);
    boolean endsAsFolder = name.endsWith("/") || name.endsWith(File.separator);
    if (name.isEmpty()) {
      throw new Refusal("-o takes the name of a picture or a folder.");
    }
    if (Files.isDirectory(path) || endsAsFolder || (programs > 1 && named.isEmpty())) {
      if (Files.exists(path) && !Files.isDirectory(path)) {
        throw new Refusal(name + " is a file, not a folder.");
      }
      return new Destination(path, true, asked.orElse(FileType.PNG), sources);
    }
    if (programs > 1) {
      throw new Refusal("several programs go into a folder; name one with -o, not " + name + ".");
    }
    FileType type =
        named.orElseThrow(
            () ->
                new Refusal(
                    name + " must end in .png, .svg, .gif or .html, or in / for a folder."));
    if (asked.orElse(type) != type) {
      throw new Refusal("--type disagrees with the extension of " + name + ".");
    }
    Path folder = path.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      throw new Refusal(name + " cannot be written: there is no folder " + folder + ".");
    }
    return new Destination(path, false, type, sources);
  }

  FileType type() {
    return type;
  }

  /** Writes the pages, and lists those files that the user has not named. */
  void write(Exported pages, String program, Terminal terminal) throws Refusal {
    Path chosen = isFolder ? unusedName(pages, program) : path;
    List<Path> files = pages.filesFor(chosen);
    for (Path file : files) {
      refuseIfASource(file);
    }
    for (int page = 0; page < files.size(); page++) {
      Path file = files.get(page);
      try {
        if (isFolder && !Files.isDirectory(path)) {
          Files.createDirectories(path);
        }
        int index = page;
        AtomicFiles.write(file, out -> pages.write(index, out, share -> {}));
      } catch (IOException e) {
        throw new Refusal(file + " cannot be written: " + causeOf(e) + ".", e);
      }
      if (!file.equals(path)) {
        terminal.out().print(file + "\n");
      }
      if (pages instanceof Pages pictures && pictures.isReduced(page)) {
        terminal.complain(
            file
                + " is "
                + pictures.sizeOf(page).width()
                + " pixels wide: at that scale it would be too large.");
      }
    }
    if (pages instanceof Pages pictures) {
      pictures.shortfalls().forEach(shortfall -> terminal.complain(chosen + ": " + shortfall));
      nameStalePages(chosen, files, terminal);
    }
    terminal.flush();
  }

  /**
   * In a folder, {@code a-01.png} may be the picture of {@code a-01.js}, and no page of {@code
   * a.js}.
   */
  private void nameStalePages(Path chosen, List<Path> files, Terminal terminal) {
    List<String> stale =
        StalePages.beside(chosen, files).stream()
            .filter(file -> !taken.contains(file.toString().toLowerCase(Locale.ROOT)))
            .filter(file -> file.equals(chosen) || !isNamedAfterASource(file))
            .map(Path::toString)
            .toList();
    if (!stale.isEmpty()) {
      terminal.complain("not part of this export, and left in place: " + String.join(", ", stale));
    }
  }

  private boolean isNamedAfterASource(Path file) {
    return isFolder
        && sources.stream()
            .anyMatch(
                source ->
                    Exported.stemOf(new File(source).getName())
                        .equals(Exported.stemOf(file.toFile().getName())));
  }

  /** By the file itself, so that no link or other spelling of its name hides it. */
  private void refuseIfASource(Path file) throws Refusal {
    if (Files.exists(file) && sources.stream().anyMatch(source -> isSameFile(file, source))) {
      throw new Refusal(file + " is a program being exported; name another place with -o.");
    }
  }

  private static boolean isSameFile(Path file, String source) {
    try {
      return Files.isSameFile(
          file, Path.of(source.equals(Request.STANDARD_INPUT) ? "/dev/stdin" : source));
    } catch (IOException | InvalidPathException noSuchSource) {
      return false;
    }
  }

  /** Of two programs with one name, the second becomes {@code NAME_2}. */
  private Path unusedName(Exported pages, String program) {
    for (int number = 1; ; number++) {
      Path name =
          path.resolve(
              Exported.stemOf(program)
                  + (number == 1 ? "" : "_" + number)
                  + "."
                  + type.extension());
      List<Path> files = pages.filesFor(name);
      List<String> names =
          files.stream().map(file -> file.toString().toLowerCase(Locale.ROOT)).toList();
      if (Collections.disjoint(taken, names)) {
        taken.addAll(names);
        return name;
      }
    }
  }

  /** Without the name of the temporary file, which the exception's message holds. */
  static String causeOf(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    String cause =
        failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
    return Objects.requireNonNullElse(cause, "the folder does not take new files");
  }
}

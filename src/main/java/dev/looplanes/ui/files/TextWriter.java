package dev.looplanes.ui.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Writes a program's text to its file, and says why if it cannot. */
final class TextWriter {
  private final Notices notices;
  private final Words words;

  TextWriter(Notices notices, Words words) {
    this.notices = notices;
    this.words = words;
  }

  /** Refuses a text that could not be opened again, and leaves alone a file that holds it. */
  boolean write(Path file, FileText wanted) {
    byte[] bytes = wanted.verbatim().getBytes(UTF_8);
    if (bytes.length > Source.MAX_LENGTH) {
      notices.warn(() -> words.get("file.tooLarge"));
      return false;
    }
    long soundLines = wanted.verbatim().lines().takeWhile(UTF_8.newEncoder()::canEncode).count();
    if (soundLines < wanted.verbatim().lines().count()) {
      notices.warn(() -> words.get("file.halfACharacter", String.valueOf(soundLines + 1)));
      return false;
    }
    try {
      if (!FileSync.tryToRead(file).equals(Optional.of(wanted))) {
        AtomicFiles.write(file, bytes);
      }
      return true;
    } catch (IOException e) {
      notices.warn(() -> words.get("file.unwritable", file));
      return false;
    }
  }

  /** Makes the folders that the file's name asks for. */
  boolean writeWithFolders(Path file, FileText wanted) {
    Path folder = file.getParent();
    try {
      if (folder != null && !Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    } catch (IOException e) {
      notices.warn(() -> words.get("file.unwritable", file));
      return false;
    }
    return write(file, wanted);
  }
}

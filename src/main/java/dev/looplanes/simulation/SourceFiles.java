package dev.looplanes.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.js.syntax.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads the user's program from a real file or stream. */
public final class SourceFiles {
  /** Why a program could not be read. */
  public static final class Unreadable extends Exception {
    /** The cause. */
    public enum Reason {
      NOT_FOUND,
      IS_FOLDER,
      NOT_PERMITTED,
      NOT_UTF8,
      TOO_LARGE,
      OTHER
    }

    private final Reason reason;

    Unreadable(Reason reason, @Nullable IOException cause) {
      super(reason.name(), cause);
      this.reason = reason;
    }

    public Reason reason() {
      return reason;
    }
  }

  private SourceFiles() {}

  public static Source read(Path file) throws Unreadable {
    return new Source(String.valueOf(file.getFileName()), readVerbatim(file));
  }

  public static Source read(String fileName, InputStream in) throws Unreadable {
    return new Source(fileName, decode(in), true);
  }

  /** With its byte order mark and its line ends as they are. */
  public static String readVerbatim(Path file) throws Unreadable {
    if (Files.isDirectory(file)) {
      throw new Unreadable(Unreadable.Reason.IS_FOLDER, null);
    }
    try (InputStream in = Files.newInputStream(file)) {
      return decode(in);
    } catch (NoSuchFileException e) {
      throw new Unreadable(Unreadable.Reason.NOT_FOUND, e);
    } catch (AccessDeniedException e) {
      throw new Unreadable(Unreadable.Reason.NOT_PERMITTED, e);
    } catch (IOException e) {
      throw new Unreadable(Unreadable.Reason.OTHER, e);
    }
  }

  private static String decode(InputStream in) throws Unreadable {
    try {
      byte[] bytes = in.readNBytes(Source.MAX_LENGTH + 1);
      if (bytes.length > Source.MAX_LENGTH) {
        throw new Unreadable(Unreadable.Reason.TOO_LARGE, null);
      }
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw new Unreadable(Unreadable.Reason.NOT_UTF8, e);
    } catch (IOException e) {
      throw new Unreadable(Unreadable.Reason.OTHER, e);
    }
  }
}

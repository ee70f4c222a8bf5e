package dev.looplanes.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.looplanes.folder.FolderEntry.Absent;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The project's folder around a file on the real disk. */
public final class RealFolder implements ProjectFolder {
  private static final int MOST_BYTES = MOST_MEGABYTES << 20;

  private record Sighting(FolderEntry entry, @Nullable FileTime changedAt) {
    Sighting(FolderEntry entry) {
      this(entry, null);
    }
  }

  private final Path root;
  private final String entry;
  private final Map<String, Sighting> sightings = new ConcurrentHashMap<>();
  private final Map<String, Optional<String>> contents = new ConcurrentHashMap<>();
  private final Map<String, List<String>> listings = new ConcurrentHashMap<>();

  private RealFolder(Path root, Path file) {
    this.root = root;
    this.entry = pathOf(file);
  }

  /** That of the nearest {@code package.json} below the home folder, or else the file's own. */
  public static RealFolder around(Path file) {
    return around(file, Path.of(System.getProperty("user.home")));
  }

  static RealFolder around(Path file, Path home) {
    Path real = withoutLinks(file);
    Path realHome = withoutLinks(home);
    Path own = real.getParent() == null ? real : real.getParent();
    for (Path folder = own;
        folder != null && folder.getParent() != null && !realHome.startsWith(folder);
        folder = folder.getParent()) {
      if (Files.isRegularFile(folder.resolve("package.json"))) {
        return new RealFolder(folder, real);
      }
    }
    return new RealFolder(own, real);
  }

  private static Path withoutLinks(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException notThere) {
      Path absolute = path.toAbsolutePath().normalize();
      Path parent = absolute.getParent();
      return parent == null ? absolute : withoutLinks(parent).resolve(absolute.getFileName());
    }
  }

  /** Where it is. */
  public Path root() {
    return root;
  }

  /** The path below it of the file that it was found from. */
  public String entry() {
    return entry;
  }

  private String pathOf(Path real) {
    return StreamSupport.stream(root.relativize(real).spliterator(), false)
        .map(Path::toString)
        .collect(Collectors.joining("/"));
  }

  @Override
  public FolderEntry find(String path) {
    Sighting known = sightings.get(path);
    if (known != null) {
      return known.entry;
    }
    // A program can ask for any number of files that are not there, and need not be paid in memory.
    Sighting sighting = look(path);
    return sighting.entry instanceof Absent && sightings.size() > 2 * MOST_FILES
        ? sighting.entry
        : sightings.computeIfAbsent(path, unused -> sighting).entry;
  }

  private Sighting look(String path) {
    List<String> names = Arrays.asList(path.split("[/\\\\]", -1));
    if (names.contains("..")) {
      return new Sighting(Absent.OUTSIDE);
    }
    if (isHidden(path)) {
      return new Sighting(Absent.HIDDEN);
    }
    try {
      Path named = root.resolve(path);
      Path real = named.startsWith(root) ? named.toRealPath() : named;
      if (!real.startsWith(root)) {
        return new Sighting(Absent.OUTSIDE);
      }
      String target = pathOf(real);
      if (isHidden(target)) {
        return new Sighting(Absent.HIDDEN);
      }
      BasicFileAttributes facts = Files.readAttributes(real, BasicFileAttributes.class);
      if (facts.isRegularFile()) {
        return new Sighting(
            new FolderEntry.RegularFile(target, facts.size()), facts.lastModifiedTime());
      }
      // Reading a pipe or a device could wait for ever.
      return new Sighting(facts.isDirectory() ? new FolderEntry.Directory() : Absent.MISSING);
    } catch (IOException | InvalidPathException notThere) {
      return new Sighting(Absent.MISSING);
    }
  }

  private static boolean isHidden(String path) {
    return path.startsWith(".") || path.contains("/.") || path.contains("\\.");
  }

  @Override
  public Optional<String> read(String path) {
    return find(path) instanceof FolderEntry.RegularFile file && file.bytes() <= MOST_BYTES
        ? contents.computeIfAbsent(file.target(), this::readNow)
        : Optional.empty();
  }

  private Optional<String> readNow(String target) {
    // A link may have taken its place since it was found.
    if (!(look(target).entry instanceof FolderEntry.RegularFile file)) {
      return Optional.empty();
    }
    try (InputStream in =
        Files.newInputStream(root.resolve(file.target()), LinkOption.NOFOLLOW_LINKS)) {
      return Optional.of(new String(in.readNBytes(MOST_BYTES), ISO_8859_1));
    } catch (IOException unreadable) {
      // A read that a cancelled run cut short must not be remembered.
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
      return Optional.empty();
    }
  }

  @Override
  public List<String> list(String path) {
    return find(path) instanceof FolderEntry.Directory
        ? listings.computeIfAbsent(path, this::listNow)
        : List.of();
  }

  private List<String> listNow(String path) {
    if (!(look(path).entry instanceof FolderEntry.Directory)) {
      return List.of();
    }
    try (Stream<Path> children = Files.list(root.resolve(path))) {
      return children
          .map(child -> String.valueOf(child.getFileName()))
          .filter(name -> !isHidden(name))
          .limit(MOST_FILES + 1)
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException unreadable) {
      return List.of();
    }
  }

  @Override
  public boolean isOnDisk() {
    return true;
  }

  @Override
  public Set<Path> filesRead() {
    return contents.keySet().stream().map(root::resolve).collect(Collectors.toUnmodifiableSet());
  }

  @Override
  public boolean hasChanged() {
    return sightings.entrySet().stream().anyMatch(was -> !look(was.getKey()).equals(was.getValue()))
        || listings.entrySet().stream()
            .anyMatch(was -> !listNow(was.getKey()).equals(was.getValue()));
  }
}

package dev.looplanes.ui.files;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The names of a program's files, as paths with {@code /}. */
final class FileNames {
  /** Why a name cannot be given to a file. */
  enum Fault {
    EMPTY,
    OUTSIDE,
    HIDDEN,
    UNPORTABLE,
    TAKEN
  }

  private static final int LONGEST = 80;
  private static final Pattern PORTABLE =
      Pattern.compile(
          "(?!(?i:con|prn|aux|nul|com\\d|lpt\\d)(\\.|$))(?! )[\\p{L}\\p{M}\\p{N}_.@+ -]+(?<![. ])");

  private FileNames() {}

  /** A name with no extension takes the entry's. */
  static String tidy(String typed, String entry) {
    String name = typed.strip().replaceFirst("^\\./", "");
    String last = name.substring(name.lastIndexOf('/') + 1);
    int dot = entry.lastIndexOf('.');
    return last.isEmpty() || last.contains(".")
        ? name
        : name + (dot < 0 ? ".js" : entry.substring(dot));
  }

  /** Case does not count, since it does not on every disk that the files may be saved to. */
  static Optional<Fault> faultOf(String name, Collection<String> taken) {
    List<String> parts = partsOf(name);
    if (name.isEmpty() || name.endsWith("/")) {
      return Optional.of(Fault.EMPTY);
    }
    if (name.startsWith("/") || parts.contains("..")) {
      return Optional.of(Fault.OUTSIDE);
    }
    if (parts.stream().anyMatch(part -> part.startsWith(".") || part.equals("node_modules"))) {
      return Optional.of(Fault.HIDDEN);
    }
    if (name.length() > LONGEST || !parts.stream().allMatch(PORTABLE.asMatchPredicate())) {
      return Optional.of(Fault.UNPORTABLE);
    }
    return taken.stream().anyMatch(other -> clash(name, other))
        ? Optional.of(Fault.TAKEN)
        : Optional.empty();
  }

  /** Whether they are one name, or one is a folder of the other. */
  static boolean clash(String one, String other) {
    String first = one.toLowerCase(Locale.ROOT) + "/";
    String second = other.toLowerCase(Locale.ROOT) + "/";
    return first.startsWith(second) || second.startsWith(first);
  }

  /** The path below the project's folder of what the entry, at that path, calls by this name. */
  static String resolve(String entry, String name) {
    List<String> parts = new ArrayList<>(partsOf(entry));
    parts.remove(parts.size() - 1);
    for (String part : partsOf(name)) {
      if (part.equals("..") && !parts.isEmpty() && !parts.get(parts.size() - 1).equals("..")) {
        parts.remove(parts.size() - 1);
      } else {
        parts.add(part);
      }
    }
    return String.join("/", parts);
  }

  /** The reverse of {@link #resolve}. */
  static String relativize(String entry, String path) {
    List<String> from = partsOf(entry);
    List<String> to = partsOf(path);
    int shared = 0;
    while (shared < Math.min(from.size(), to.size()) - 1
        && from.get(shared).equals(to.get(shared))) {
      shared++;
    }
    return "../".repeat(from.size() - 1 - shared) + String.join("/", to.subList(shared, to.size()));
  }

  private static List<String> partsOf(String path) {
    return List.of(path.split("/", -1));
  }
}

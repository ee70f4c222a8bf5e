package dev.looplanes.host.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;

/** Absolute paths on the simulated disk, and their URLs. */
final class ModulePaths {
  static final String FILE_SCHEME = "file://";
  static final String PACKAGES = "node_modules";

  private static final String ESCAPED = " \"#%<>?`{}\\^";

  private ModulePaths() {}

  static boolean isPath(String specifier) {
    return specifier.startsWith("/")
        || (specifier + "/").startsWith("./")
        || (specifier + "/").startsWith("../");
  }

  static String resolve(String folder, String path) {
    Deque<String> names = new ArrayDeque<>();
    for (String name : (path.startsWith("/") ? path : folder + "/" + path).split("/", -1)) {
      if (name.equals("..")) {
        names.pollLast();
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.add(name);
      }
    }
    return "/" + String.join("/", names);
  }

  static String parentOf(String path) {
    return path.substring(0, Math.max(path.lastIndexOf('/'), 1));
  }

  /** With its dot, or empty. */
  static String extensionOf(String path) {
    int dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') + 1 ? path.substring(dot) : "";
  }

  /** The folder, and each above it up to the root. */
  static List<String> upwardFrom(String folder) {
    List<String> folders = new ArrayList<>(List.of(folder));
    for (String above = folder; !above.equals("/"); ) {
      above = parentOf(above);
      folders.add(above);
    }
    return folders;
  }

  /** Where a file in that folder looks for packages, the nearest first. */
  static List<String> packageFoldersFrom(String folder) {
    return upwardFrom(folder).stream()
        .filter(above -> !above.endsWith("/" + PACKAGES))
        .map(above -> resolve(above, PACKAGES))
        .toList();
  }

  static boolean isInAPackage(String path) {
    return path.contains("/" + PACKAGES + "/");
  }

  static String urlOf(String path) {
    StringBuilder url = new StringBuilder(FILE_SCHEME);
    for (byte unit : path.getBytes(UTF_8)) {
      if (unit < ' ' || ESCAPED.indexOf(unit) >= 0) {
        url.append('%').append(HexFormat.of().withUpperCase().toHexDigits(unit));
      } else {
        url.append((char) unit);
      }
    }
    return url.toString();
  }

  /** The path of a file's URL, without its query. Anything else is given back as it is. */
  static String pathOf(String location) {
    return location.startsWith(FILE_SCHEME)
        ? decode(location.substring(FILE_SCHEME.length(), startOfQuery(location)))
        : location;
  }

  /** Where a URL's query or fragment begins, or else its length. */
  static int startOfQuery(String url) {
    int at = 0;
    while (at < url.length() && url.charAt(at) != '?' && url.charAt(at) != '#') {
      at++;
    }
    return at;
  }

  static String decode(String escaped) {
    byte[] units = escaped.getBytes(UTF_8);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    int at = 0;
    while (at < units.length) {
      if (units[at] == '%'
          && at + 2 < units.length
          && HexFormat.isHexDigit(units[at + 1])
          && HexFormat.isHexDigit(units[at + 2])) {
        bytes.write(
            HexFormat.fromHexDigit(units[at + 1]) * 16 + HexFormat.fromHexDigit(units[at + 2]));
        at += 3;
      } else {
        bytes.write(units[at++]);
      }
    }
    return bytes.toString(UTF_8);
  }
}

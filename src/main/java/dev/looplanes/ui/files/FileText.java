package dev.looplanes.ui.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.SourceFiles;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A program's file as it is on disk, with its byte order mark and its own line ends. */
record FileText(String verbatim) {
  static final FileText NONE = new FileText("");

  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

  static FileText read(Path file) throws SourceFiles.Unreadable {
    return new FileText(SourceFiles.readVerbatim(file));
  }

  /** Tells one text from another, whatever their line ends. */
  static String digestOf(String text) {
    try {
      byte[] bytes = new Source("", text).text().getBytes(UTF_8);
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every Java has SHA-256", e);
    }
  }

  /** As the editor holds it. */
  String text() {
    return new Source("", verbatim).text();
  }

  String digest() {
    return digestOf(verbatim);
  }

  /** The editor's text in this file's manner. A line keeps its end; a new one takes the usual. */
  FileText holding(String text) {
    String mark = verbatim.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    Map<String, Queue<String>> endsOfLine = new HashMap<>();
    Map<String, Integer> uses = new HashMap<>(Map.of("\n", 0));
    Matcher found = LINE_END.matcher(verbatim);
    for (int start = mark.length(); found.find(); start = found.end()) {
      endsOfLine
          .computeIfAbsent(verbatim.substring(start, found.start()), line -> new ArrayDeque<>(1))
          .add(found.group());
      uses.merge(found.group(), 1, Integer::sum);
    }
    String usual = Collections.max(uses.entrySet(), Map.Entry.comparingByValue()).getKey();

    StringBuilder written = new StringBuilder(mark);
    String[] lines = text.split("\n", -1);
    String end = "";
    for (int i = 0; i < lines.length - 1; i++) {
      Queue<String> own = endsOfLine.get(lines[i]);
      String next = Objects.requireNonNullElse(own == null ? null : own.poll(), usual);
      // Together those two would be read as one line end.
      end = end.equals("\r") && lines[i].isEmpty() && next.equals("\n") ? "\r" : next;
      written.append(lines[i]).append(end);
    }
    return new FileText(written.append(lines[lines.length - 1]).toString());
  }
}

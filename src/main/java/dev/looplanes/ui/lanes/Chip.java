package dev.looplanes.ui.lanes;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Lane;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Something in a lane.
 *
 * @param key stays the same as it moves from lane to lane
 * @param lane the one whose colour it takes
 * @param note beside the label, such as its line
 * @param badge what changes while it waits, such as a countdown
 * @param cameFrom the key of the chip that turned into this one, or empty
 * @param code what it stands for, if it is no callback
 */
public record Chip(
    String key,
    Look look,
    Lane lane,
    String label,
    String note,
    String badge,
    String cameFrom,
    @Nullable Span code) {
  private static final String TASK = "task ";

  /** What it is doing. */
  public enum Look {
    /** It will run when its turn comes. */
    READY,
    /** It needs something else to happen first. */
    WAITING,
    RUNNING,
    /** A frame of the stack that is not the program's own code. */
    BUILT_IN,
    /** A thread with no job. */
    FREE
  }

  Chip(String key, Look look, Lane lane, String label, String note) {
    this(key, look, lane, label, note, "", "", null);
  }

  boolean isOf(long task) {
    return key.equals(keyOfTask(task));
  }

  static String keyOfTask(long id) {
    return TASK + id;
  }

  /** The id of the callback that it is, or that it will hand its result to. */
  OptionalLong task() {
    return key.startsWith(TASK)
        ? OptionalLong.of(Long.parseLong(key.substring(TASK.length())))
        : OptionalLong.empty();
  }

  Chip at(@Nullable Span code) {
    return new Chip(key, look, lane, label, note, badge, cameFrom, code);
  }

  Chip withBadge(String badge) {
    return new Chip(key, look, lane, label, note, badge, cameFrom, code);
  }

  Chip from(String cameFrom) {
    return new Chip(key, look, lane, label, note, badge, cameFrom, code);
  }
}

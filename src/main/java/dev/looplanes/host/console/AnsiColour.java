package dev.looplanes.host.console;

/** The terminal colour of each kind of value. */
enum AnsiColour {
  SPECIAL(36, 39),
  NUMBER(33, 39),
  BIGINT(33, 39),
  BOOLEAN(33, 39),
  UNDEFINED(90, 39),
  NULL(1, 22),
  STRING(32, 39),
  SYMBOL(32, 39),
  DATE(35, 39),
  REGEXP(31, 39);

  private final int on;
  private final int off;

  AnsiColour(int on, int off) {
    this.on = on;
    this.off = off;
  }

  String paint(String text) {
    return "\u001b[" + on + "m" + text + "\u001b[" + off + "m";
  }

  static String strip(String text) {
    return text.indexOf('\u001b') < 0 ? text : text.replaceAll("\u001b\\[[0-9;]*m", "");
  }
}

package dev.looplanes.export.page;

/** The widths for which a page's pictures are laid out. The player scales the nearer one. */
enum Screen {
  WIDE(760, 480, 15, 1200),
  PHONE(400, 480, 14, 400);

  final double stageWidth;
  final double lowestStage;
  final double textSize;
  final double timelineWidth;

  Screen(double stageWidth, double lowestStage, double textSize, double timelineWidth) {
    this.stageWidth = stageWidth;
    this.lowestStage = lowestStage;
    this.textSize = textSize;
    this.timelineWidth = timelineWidth;
  }
}

package dev.looplanes.narration;

import dev.looplanes.analysis.why.TimeSplit;
import dev.looplanes.trace.Lane;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A chain of sentences, each of which links to its step.
 *
 * @param split present if it tells where a time went
 */
public record WhyAnswer(List<Line> lines, @Nullable TimeSplit split) {
  /**
   * One link.
   *
   * @param margin a time or a duration to set beside it, or empty
   * @param use the part of the split that it tells of, if it does
   */
  public record Line(
      Sentence sentence,
      int step,
      Role role,
      Lane lane,
      String margin,
      TimeSplit.@Nullable Use use) {
    Line(Sentence sentence, int step, Role role, Lane lane) {
      this(sentence, step, role, lane, "", null);
    }

    Line saying(Sentence other) {
      return new Line(other, step, role, lane, margin, use);
    }
  }

  /** What a line does in its answer. */
  public enum Role {
    /** The answer in short. */
    CONCLUSION,
    LINK,
    /** What is passed over or not known. */
    REMARK
  }
}

package dev.looplanes.analysis.why;

/** What can be asked, in the order in which to offer it. */
public enum WhyQuestion {
  /** Why is this still waiting? */
  WAITING,
  /** How did we get here? */
  CAUSES,
  /** Why did it take so long? */
  TIME,
  /** Why did this line print before that one? */
  ORDER
}

package dev.looplanes.ui.compare;

/** What the two sides differ in. Everything else is as the toolbar has it. */
public enum CompareBy {
  MODULE_SYSTEMS,
  RUNTIMES,
  ORDERS,
  /** The pinned run, and that of the program as it is now. */
  EDIT
}

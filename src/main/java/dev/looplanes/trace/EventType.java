package dev.looplanes.trace;

/** The events of a process or a page that the narration has something to say about. */
public enum EventType {
  EXIT,
  BEFORE_EXIT,
  UNCAUGHT_EXCEPTION,
  UNHANDLED_REJECTION,
  REJECTION_HANDLED,
  CLICK,
  VISIBILITY_CHANGE,
  /** Any of those that mark a stage in a page's loading. */
  LOADING,
  OTHER;

  /** By the name under which the program listens for it. */
  static EventType named(String name) {
    return switch (name) {
      case "exit" -> EXIT;
      case "beforeExit" -> BEFORE_EXIT;
      case "uncaughtException" -> UNCAUGHT_EXCEPTION;
      case "unhandledRejection", "unhandledrejection" -> UNHANDLED_REJECTION;
      case "rejectionHandled", "rejectionhandled" -> REJECTION_HANDLED;
      case "click" -> CLICK;
      case "visibilitychange" -> VISIBILITY_CHANGE;
      case "readystatechange", "DOMContentLoaded", "load", "pageshow" -> LOADING;
      default -> OTHER;
    };
  }
}

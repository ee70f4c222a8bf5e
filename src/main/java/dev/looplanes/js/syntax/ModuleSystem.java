package dev.looplanes.js.syntax;

/** The two ways in which Node loads a file. */
public enum ModuleSystem {
  COMMONJS,
  ES_MODULE
}

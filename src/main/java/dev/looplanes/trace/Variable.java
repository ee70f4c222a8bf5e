package dev.looplanes.trace;

import java.util.List;
import java.util.stream.Collectors;

/** A variable, or a property of one, with a short preview of its value. */
public record Variable(String name, String value) {
  public static String inALine(List<Variable> variables) {
    return variables.stream()
        .map(variable -> variable.name + " = " + variable.value)
        .collect(Collectors.joining("   "));
  }
}

package dev.looplanes.simulation;

import dev.looplanes.folder.ProjectFolder;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.simulation.search.Order;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Unfolding;
import dev.looplanes.trace.traffic.Traffic;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * All that a run depends on besides the program.
 *
 * @param moduleSystem absent to decide as Node does: by extension, then by syntax
 * @param maxOps the budget of work in instructions, or {@link #UNLIMITED}
 * @param arguments what follows the file in {@code process.argv}
 * @param showInternals whether Node's own callbacks get steps too
 * @param click the selector of the element that the user clicks in a page, or empty
 * @param hiddenSeconds for how long the user leaves a page's tab, or 0
 * @param unfoldings the folds to open, which changes nothing but the steps
 * @param folder the files around the program
 */
public record Settings(
    Environment runtime,
    @Nullable ModuleSystem moduleSystem,
    long maxOps,
    List<String> arguments,
    boolean showInternals,
    List<Signal> signals,
    Traffic traffic,
    String click,
    int hiddenSeconds,
    Order order,
    List<Unfolding> unfoldings,
    ProjectFolder folder) {
  public static final long UNLIMITED = 0;

  /** Ends a plain endless loop within about five seconds. */
  public static final long DEFAULT_MAX_OPS = 1_600_000_000;

  /** For the run after each edit: a fraction of a second. */
  public static final long EDITING_MAX_OPS = 40_000_000;

  private static final int LONGEST_HIDDEN_SECONDS = 3600;

  public static final Settings DEFAULT =
      new Settings(
          Environment.NODE,
          null,
          DEFAULT_MAX_OPS,
          List.of(),
          false,
          List.of(),
          Traffic.NONE,
          "",
          0,
          Order.LIKELIEST,
          List.of(),
          ProjectFolder.none());

  /** Reads whole seconds up to an hour, as {@code 3} or {@code 3 s}. */
  public static OptionalInt parseHiddenSeconds(String typed) {
    String digits = typed.strip().replaceFirst(" ?s$", "");
    return digits.matches("[0-9]{1,4}") && Integer.parseInt(digits) <= LONGEST_HIDDEN_SECONDS
        ? OptionalInt.of(Integer.parseInt(digits))
        : OptionalInt.empty();
  }

  public Settings withModuleSystem(@Nullable ModuleSystem moduleSystem) {
    return new Settings(
        runtime,
        moduleSystem,
        maxOps,
        arguments,
        showInternals,
        signals,
        traffic,
        click,
        hiddenSeconds,
        order,
        unfoldings,
        folder);
  }

  public Settings withMaxOps(long maxOps) {
    return new Settings(
        runtime,
        moduleSystem,
        maxOps,
        arguments,
        showInternals,
        signals,
        traffic,
        click,
        hiddenSeconds,
        order,
        unfoldings,
        folder);
  }

  public Settings withArguments(List<String> arguments) {
    return new Settings(
        runtime,
        moduleSystem,
        maxOps,
        List.copyOf(arguments),
        showInternals,
        signals,
        traffic,
        click,
        hiddenSeconds,
        order,
        unfoldings,
        folder);
  }

  public Settings withShowInternals(boolean showInternals) {
    return new Settings(
        runtime,
        moduleSystem,
        maxOps,
        arguments,
        showInternals,
        signals,
        traffic,
        click,
        hiddenSeconds,
        order,
        unfoldings,
        folder);
  }

  public Settings withSignals(List<Signal> signals) {
    return new Settings(
        runtime,
        moduleSystem,
        maxOps,
        arguments,
        showInternals,
        List.copyOf(signals),
        traffic,
        click,
        hiddenSeconds,
        order,
        unfoldings,
        folder);
  }

  public Settings withTraffic(Traffic traffic) {
    return new Settings(
        runtime,
        moduleSystem,
        maxOps,
        arguments,
        showInternals,
        signals,
        traffic,
        click,
        hiddenSeconds,
        order,
        unfoldings,
        folder);
  }

  public Settings withOrder(Order order) {
    return new Settings(
        runtime,
        moduleSystem,
        maxOps,
        arguments,
        showInternals,
        signals,
        traffic,
        click,
        hiddenSeconds,
        order,
        unfoldings,
        folder);
  }

  public Settings withRuntime(Environment runtime) {
    return new Settings(
        runtime,
        moduleSystem,
        maxOps,
        arguments,
        showInternals,
        signals,
        traffic,
        click,
        hiddenSeconds,
        order,
        unfoldings,
        folder);
  }

  public Settings withClick(String click) {
    return new Settings(
        runtime,
        moduleSystem,
        maxOps,
        arguments,
        showInternals,
        signals,
        traffic,
        click.strip(),
        hiddenSeconds,
        order,
        unfoldings,
        folder);
  }

  public Settings withHiddenSeconds(int hiddenSeconds) {
    return new Settings(
        runtime,
        moduleSystem,
        maxOps,
        arguments,
        showInternals,
        signals,
        traffic,
        click,
        hiddenSeconds,
        order,
        unfoldings,
        folder);
  }

  public Settings withUnfoldings(List<Unfolding> unfoldings) {
    return new Settings(
        runtime,
        moduleSystem,
        maxOps,
        arguments,
        showInternals,
        signals,
        traffic,
        click,
        hiddenSeconds,
        order,
        List.copyOf(unfoldings),
        folder);
  }

  public Settings withFolder(ProjectFolder folder) {
    return new Settings(
        runtime,
        moduleSystem,
        maxOps,
        arguments,
        showInternals,
        signals,
        traffic,
        click,
        hiddenSeconds,
        order,
        unfoldings,
        folder);
  }
}

package dev.looplanes.ui.debug;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.panel.Panel;
import dev.looplanes.ui.panel.PanelViewModel;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Gives the debugger its keys, and builds each of its panels when it is first opened. */
public final class DebugCommands {
  private final Debugger debugger;
  private final Words words;
  private @Nullable Panel variables;
  private @Nullable Panel search;

  private DebugCommands(Debugger debugger, Words words) {
    this.debugger = debugger;
    this.words = words;
  }

  public static void offer(
      Debugger debugger,
      IntSupplier caretLine,
      PanelViewModel panels,
      Commands commands,
      Words words) {
    DebugCommands built = new DebugCommands(debugger, words);
    commands.on(Command.BREAKPOINT, () -> debugger.breakpoints.toggle(caretLine.getAsInt()));
    commands.on(Command.NEXT_BREAKPOINT, debugger.breakpoints::next);
    commands.on(Command.PREVIOUS_BREAKPOINT, debugger.breakpoints::previous);
    commands.on(Command.VARIABLES, () -> panels.toggle(built.variables()));
    commands.on(
        Command.SEARCH,
        () -> {
          panels.show(built.search());
          built.search().content().requestFocus();
        });
    debugger.variables.onAsked(() -> panels.show(built.variables()));
    panels
        .shown()
        .subscribe(
            panel -> {
              debugger
                  .variables
                  .wantedProperty()
                  .set(panel != null && panel.equals(built.variables));
              debugger.search.wantedProperty().set(panel != null && panel.equals(built.search));
            });
  }

  private Panel variables() {
    if (variables == null) {
      variables =
          new Panel(
              words.live("debug.variables"), new VariablesPanel(debugger.variables, words), false);
    }
    return variables;
  }

  private Panel search() {
    if (search == null) {
      search = new Panel(words.live("debug.search.title"), new SearchPanel(debugger.search, words));
    }
    return search;
  }
}

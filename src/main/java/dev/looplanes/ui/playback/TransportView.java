package dev.looplanes.ui.playback;

import dev.looplanes.analysis.StepUnit;
import dev.looplanes.ui.common.Choosers;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;

/** The buttons that move the cursor. */
public final class TransportView extends HBox {
  private record StrideKeys(StepUnit stride, Command back, Command forward) {}

  private static final List<StrideKeys> STRIDES =
      List.of(
          new StrideKeys(StepUnit.STEP, Command.STEP_BACK, Command.STEP_FORWARD),
          new StrideKeys(StepUnit.CALLBACK, Command.CALLBACK_BACK, Command.CALLBACK_FORWARD),
          new StrideKeys(StepUnit.PHASE, Command.PHASE_BACK, Command.PHASE_FORWARD),
          new StrideKeys(StepUnit.ITERATION, Command.ITERATION_BACK, Command.ITERATION_FORWARD),
          new StrideKeys(StepUnit.OVER, Command.OVER_BACK, Command.OVER_FORWARD),
          new StrideKeys(StepUnit.OUT, Command.OUT_BACK, Command.OUT_FORWARD));

  private final PlaybackViewModel playback;
  private final Commands commands;
  private final Words words;

  public TransportView(PlaybackViewModel playback, Commands commands, Words words) {
    this.playback = playback;
    this.commands = commands;
    this.words = words;
    defineCommands();
    PlaybackTimer.drive(playback);
    Button back = commands.iconButton(Command.BACK, Icon.BACK);
    Button forward = commands.iconButton(Command.FORWARD, Icon.FORWARD);
    Commands.explain(
        back,
        words.live(
            playback.strideProperty(),
            stride -> commands.describe(keysOf(stride).back(), Command.BACK)));
    Commands.explain(
        forward,
        words.live(
            playback.strideProperty(),
            stride -> commands.describe(keysOf(stride).forward(), Command.FORWARD)));
    Styles.rigid(Styles.styled(this, "transport"))
        .getChildren()
        .addAll(
            commands.iconButton(Command.TO_START, Icon.TO_START),
            back,
            playButton(),
            forward,
            commands.iconButton(Command.TO_END, Icon.TO_END),
            strideMenu(),
            speedMenu());
  }

  private void defineCommands() {
    commands.on(Command.PLAY, playback::togglePlay);
    commands.on(Command.TO_START, playback::toStart);
    commands.on(Command.TO_END, playback::toEnd);
    commands.on(Command.BACK, () -> playback.back(playback.strideProperty().get()));
    commands.on(Command.FORWARD, () -> playback.forward(playback.strideProperty().get()));
    commands.on(Command.SLOWER, () -> playback.changeSpeed(-1));
    commands.on(Command.FASTER, () -> playback.changeSpeed(1));
    for (StrideKeys keys : STRIDES) {
      commands.on(keys.back(), () -> playback.back(keys.stride()));
      commands.on(keys.forward(), () -> playback.forward(keys.stride()));
    }
  }

  private static StrideKeys keysOf(StepUnit stride) {
    return STRIDES.stream().filter(keys -> keys.stride() == stride).findFirst().orElseThrow();
  }

  private Button playButton() {
    Button play = Styles.styled(commands.button(Command.PLAY, null), "primary");
    play.textProperty()
        .bind(
            words.live(
                playback.playing(),
                playing -> words.get(playing ? "playback.pause" : "playback.play")));
    play.graphicProperty()
        .bind(playback.playing().map(playing -> (playing ? Icon.PAUSE : Icon.PLAY).node()));
    return play;
  }

  private MenuButton strideMenu() {
    Function<StepUnit, String> name = stride -> words.get(Words.key("stride", stride));
    Function<StepUnit, String> withKeys =
        stride ->
            words.get(
                "playback.strideKeys",
                name.apply(stride),
                commands.keyOf(keysOf(stride).back()),
                commands.keyOf(keysOf(stride).forward()));
    MenuButton menu =
        Choosers.menu(playback.strideProperty(), List.of(StepUnit.values()), name, withKeys, words);
    menu.setId("stride");
    Commands.explain(menu, words.live("playback.stride"));
    return menu;
  }

  private MenuButton speedMenu() {
    Function<Double, String> name = speed -> words.get("playback.times", speed);
    MenuButton menu =
        Choosers.menu(playback.speedProperty(), PlaybackViewModel.SPEEDS, name, name, words);
    menu.setId("speed");
    Commands.explain(
        menu,
        words.live(
            () -> commands.describe(Command.SLOWER) + "\n" + commands.describe(Command.FASTER)));
    return menu;
  }
}

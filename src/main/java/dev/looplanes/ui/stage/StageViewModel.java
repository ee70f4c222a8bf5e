package dev.looplanes.ui.stage;

import dev.looplanes.analysis.Moment;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.ui.common.Appearance;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What the stage is to show, and how it moves.
 *
 * @param marksNext whether it may tell which callback runs next
 * @param flight how long the current step's move takes; zero if nothing is to move
 */
public record StageViewModel(
    ObservableValue<@Nullable Moment> moment,
    ObjectProperty<StageDetail> detail,
    ObservableValue<Appearance> look,
    ObservableValue<Boolean> marksNext,
    Supplier<Duration> flight) {}

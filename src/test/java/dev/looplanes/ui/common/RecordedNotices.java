package dev.looplanes.ui.common;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Keeps what it is told. */
public final class RecordedNotices implements Notices {
  public final List<String> told = new ArrayList<>();
  public final List<String> warnings = new ArrayList<>();

  @Override
  public void tell(String message) {
    told.add(message);
  }

  @Override
  public void warn(Supplier<String> wording) {
    warnings.add(wording.get());
  }
}

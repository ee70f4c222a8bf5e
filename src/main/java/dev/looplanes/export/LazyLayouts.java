package dev.looplanes.export;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Pages that are drawn when they are asked for, so that a long export holds one at a time. They
 * share a sheet, and so threads take turns.
 */
final class LazyLayouts extends AbstractList<PageLayout> {
  private final List<Supplier<PageLayout>> pages;
  private @Nullable PageLayout latest;
  private int latestPage;

  LazyLayouts(List<Supplier<PageLayout>> pages) {
    this.pages = pages;
  }

  @Override
  public synchronized PageLayout get(int page) {
    if (latest == null || latestPage != page) {
      latest = pages.get(page).get();
      latestPage = page;
    }
    return latest;
  }

  @Override
  public int size() {
    return pages.size();
  }
}

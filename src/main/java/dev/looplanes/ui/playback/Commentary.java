package dev.looplanes.ui.playback;

/** Has things to say at some steps, for which play waits. */
public interface Commentary {
  Commentary NONE =
      new Commentary() {
        @Override
        public boolean hasMoreAt(int step) {
          return false;
        }

        @Override
        public void sayNextAt(int step) {}

        @Override
        public boolean sayAgain() {
          return false;
        }
      };

  boolean hasMoreAt(int step);

  /** Does nothing unless it {@link #hasMoreAt} that step, which is the cursor's. */
  void sayNextAt(int step);

  /** In the window's present language. False if it is saying nothing. */
  boolean sayAgain();
}

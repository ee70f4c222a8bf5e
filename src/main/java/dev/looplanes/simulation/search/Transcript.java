package dev.looplanes.simulation.search;

import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What a run printed on both streams, in order, and its exit status. */
record Transcript(List<Write> writes, int status) {
  /**
   * @param place the same for the writes of one piece of code
   */
  record Write(Output.Channel channel, String text, int place) {}

  static Transcript of(Trace trace, List<Integer> places) {
    List<Write> writes = new ArrayList<>();
    for (Output output : trace.outputs()) {
      int place = writes.size() < places.size() ? places.get(writes.size()) : -1;
      writes.add(new Write(output.channel(), output.text(), place));
    }
    return new Transcript(writes, trace.ending().orElseThrow().status());
  }

  String textOn(Set<Output.Channel> channels) {
    return writes.stream()
        .filter(write -> channels.contains(write.channel))
        .map(Write::text)
        .collect(Collectors.joining());
  }

  /** Equal for two runs that a terminal, and each stream by itself, shows alike. */
  String fingerprint(Function<Write, String> textOf) {
    StringBuilder text = new StringBuilder().append(status).append('\n');
    Output.Channel channel = Output.Channel.STDOUT;
    for (Write write : writes) {
      if (write.channel != channel) {
        channel = write.channel;
        text.append('\0').append(channel);
      }
      text.append(textOf.apply(write));
    }
    return text.toString();
  }
}

package dev.looplanes.trace.traffic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that the network brings to a run.
 *
 * @param replies the first that fits is taken
 */
public record Traffic(List<OutsideRequest> requests, List<GivenReply> replies) {
  public static final Traffic NONE = new Traffic(List.of(), List.of());

  /** In one run, with a series counted in full. */
  public static final int MOST_REQUESTS = 1000;

  /** With these in the place of its own requests. */
  public Traffic withRequests(List<String> texts) throws BadTraffic {
    List<OutsideRequest> read = new ArrayList<>();
    for (String text : texts) {
      read.add(OutsideRequest.parse(text));
    }
    requireRoomFor(read.stream().mapToLong(OutsideRequest::count).sum());
    return new Traffic(List.copyOf(read), replies);
  }

  /** With these in the place of its own replies. */
  public Traffic withReplies(List<String> texts) throws BadTraffic {
    List<GivenReply> read = new ArrayList<>();
    for (String text : texts) {
      read.add(GivenReply.parse(text));
    }
    return new Traffic(requests, List.copyOf(read));
  }

  public List<String> requestTexts() {
    return requests.stream().map(OutsideRequest::text).toList();
  }

  public List<String> replyTexts() {
    return replies.stream().map(GivenReply::text).toList();
  }

  public Traffic plusRequest(String text) throws BadTraffic {
    return withRequests(Stream.concat(requestTexts().stream(), Stream.of(text)).toList());
  }

  public Traffic plusReply(String text) throws BadTraffic {
    return withReplies(Stream.concat(replyTexts().stream(), Stream.of(text)).toList());
  }

  static void requireRoomFor(long requests) throws BadTraffic {
    if (requests > MOST_REQUESTS) {
      throw new BadTraffic(BadTraffic.Kind.TOO_MANY, String.valueOf(requests));
    }
  }
}

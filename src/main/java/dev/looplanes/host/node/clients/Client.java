package dev.looplanes.host.node.clients;

import static dev.looplanes.host.bridge.SharedPrimitives.procedure;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.constant;
import static dev.looplanes.js.vm.Builtin.method;
import static java.util.Objects.requireNonNull;

import dev.looplanes.host.bytes.JsBytes;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Job;
import dev.looplanes.trace.Exchange;
import dev.looplanes.trace.Exchange.Result;
import dev.looplanes.trace.traffic.OutsideRequest;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The sender of one request, as the library sees it. It is also the first key in the async context
 * of the callbacks that work for it.
 */
final class Client extends JsObject {
  /** From the server's last word until it hears that the client has closed. */
  private static final long ROUND_TRIP = Clock.MILLISECOND / 5;

  private static final int BYTES_PER_INSTRUCTION = 16;

  final long sentAt;
  private final OutsideRequest request;
  private final Clock clock;
  private final AnswerReader answer;
  private final Periods periods;
  private long handledAt = Exchange.NEVER;
  private long endedAt;
  private @Nullable Result result;

  Client(OutsideRequest request, long sentAt, Clock clock) {
    super(null);
    this.request = request;
    this.sentAt = sentAt;
    this.clock = clock;
    this.answer = new AnswerReader(!request.method().equals("HEAD"));
    this.periods = new Periods(sentAt);
  }

  /** Gives it the members that internal/net/outside_endpoint describes. */
  void expose(Realm realm, int port) {
    Builtin.install(
        realm,
        this,
        () ->
            List.of(
                constant("name", "", string(request.method() + " " + request.path())),
                constant("sentAt", "", number((double) sentAt)),
                method("message", 0, "", call -> string(request.message(port))),
                method("closesAt", 0, "", call -> number((double) (clock.now() + ROUND_TRIP))),
                procedure("onRead", call -> read()),
                method("onBytes", 1, "", call -> bool(receive(realm, call.argument(0)))),
                procedure("onClose", call -> closed(call.argument(0).isTruthy()))));
  }

  private void read() {
    handledAt = handledAt == Exchange.NEVER ? clock.now() : handledAt;
  }

  /** True if the client now closes the connection. */
  private boolean receive(Realm realm, Value buffer) {
    ByteBuffer bytes = JsBytes.seenFromOutside(buffer);
    realm.meter().spendOverhead(bytes.remaining() / BYTES_PER_INSTRUCTION);
    answer.feed(bytes);
    if (answer.isWhole() || answer.isGarbled()) {
      end(answer.isWhole() ? Result.ANSWERED : Result.GARBLED, clock.now());
    }
    return answer.isGarbled() || (answer.isWhole() && !answer.announcesClose());
  }

  void closed(boolean abruptly) {
    end(answer.endsAtClose() && !abruptly ? Result.ANSWERED : Result.DROPPED, clock.now());
  }

  /** Only the first end counts. */
  void end(Result how, long at) {
    if (result == null) {
      result = how;
      endedAt = Math.max(at, sentAt);
    }
  }

  boolean hasEnded() {
    return result != null;
  }

  void ran(Job job, long from) {
    if (result == null || from < endedAt) {
      periods.ran(job.readyAt(), from, clock.now());
    }
  }

  /** Once it has ended. */
  Exchange exchange() {
    return new Exchange(
        request.method(),
        request.path(),
        sentAt,
        handledAt,
        endedAt,
        requireNonNull(result),
        answer.status(),
        answer.excerpt(),
        periods.until(endedAt));
  }
}

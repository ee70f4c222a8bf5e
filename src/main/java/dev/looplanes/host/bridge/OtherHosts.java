package dev.looplanes.host.bridge;

import static dev.looplanes.host.bridge.SharedPrimitives.procedure;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.loop.Clock;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.traffic.GivenReply;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The replies that the user has given for other hosts, and what had to be made up instead. */
public final class OtherHosts {
  private final Clock clock;
  private List<GivenReply> replies = List.of();

  /** The address of the first reply whose body was made up, or empty. */
  private String madeUp = "";

  private long madeUpArrivesAt;

  OtherHosts(Clock clock) {
    this.clock = clock;
  }

  void answerWith(List<GivenReply> given) {
    replies = given;
  }

  /** The members of {@code native} that internal/http/made_up_reply describes. */
  public List<Builtin> rows() {
    return List.of(
        method("hasGivenReplies", 0, "", call -> bool(!replies.isEmpty())),
        method("givenReply", 3, "", this::givenReply),
        procedure("madeUpBody", this::madeUpBody));
  }

  private Value givenReply(Call call) {
    JsObject facts = new JsObject(null);
    replies.stream()
        .filter(reply -> reply.answers(call.textAt(0), call.textAt(1), call.textAt(2)))
        .findFirst()
        .ifPresent(reply -> describe(reply, facts));
    return facts;
  }

  private static void describe(GivenReply reply, JsObject facts) {
    Optional.ofNullable(reply.status()).ifPresent(status -> facts.put("status", number(status)));
    Optional.ofNullable(reply.delay())
        .ifPresent(delay -> facts.put("delay", number((double) delay / Clock.MILLISECOND)));
    Optional.ofNullable(reply.failure()).ifPresent(code -> facts.put("failure", string(code)));
    Optional.ofNullable(reply.body()).ifPresent(body -> facts.put("body", string(body)));
    reply.typeOfBody().ifPresent(type -> facts.put("type", string(type)));
  }

  private void madeUpBody(Call call) {
    if (madeUp.isEmpty()) {
      madeUp = call.textAt(0);
      madeUpArrivesAt = clock.now() + (long) (call.numberAt(1) * Clock.MILLISECOND);
    }
  }

  /** For a crash with no better explanation, by the first line of its error. */
  public @Nullable Hint hintFor(String error) {
    return madeUp.isEmpty() || clock.now() < madeUpArrivesAt || error.startsWith("ReferenceError")
        ? null
        : new Hint(Hint.Kind.MADE_UP_REPLY, madeUp);
  }
}

package dev.looplanes.host.node.clients;

import static dev.looplanes.host.bridge.SharedPrimitives.procedure;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.vm.Builtin.method;
import static java.util.Objects.requireNonNull;

import dev.looplanes.js.builtins.collection.JsMap;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Job;
import dev.looplanes.loop.libuv.LibuvLoop;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Exchange;
import dev.looplanes.trace.Exchange.Result;
import dev.looplanes.trace.Variation;
import dev.looplanes.trace.traffic.OutsideRequest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sends a run's outside requests to the ports that it listens on. */
public final class Clients {
  private final Realm realm;
  private final Clock clock;

  /** Those for a port on which nothing has listened yet. */
  private final List<OutsideRequest> unrouted = new ArrayList<>();

  /** By port, those that no server has taken, the earliest first. */
  private final Map<Integer, Deque<Client>> coming = new HashMap<>();

  private final List<Client> all = new ArrayList<>();
  private final Set<Integer> listening = new HashSet<>();

  /** All before this index have ended. */
  private int firstOpen;

  public Clients(Realm realm, Clock clock) {
    this.realm = realm;
    this.clock = clock;
  }

  /** Comes before the run. */
  public void send(List<OutsideRequest> requests, LibuvLoop loop) {
    unrouted.addAll(requests);
    if (!requests.isEmpty()) {
      clock.schedule().drewOn(Variation.REQUEST);
      loop.afterEachJob(this::charge);
    }
  }

  private void charge(Job job, long from) {
    if (realm.asyncContext() instanceof JsMap context
        && context.size() > 0
        && context.firstEntries(1).get(0).getKey() instanceof Client client) {
      client.ran(job, from);
    }
  }

  /**
   * A server begins to listen. Gives { next(), takeArrived(), close() }, or undefined if nobody
   * will call it.
   */
  public Value admit(int port) {
    long now = clock.now();
    if (!coming.containsKey(port)) {
      route(port);
    }
    Deque<Client> queue = requireNonNull(coming.get(port));
    // A second server on one port has another address, and the first keeps the callers.
    if (!listening.add(port)) {
      return UNDEFINED;
    }
    while (!queue.isEmpty() && queue.getFirst().sentAt < now) {
      queue.removeFirst().end(Result.REFUSED, 0);
    }
    if (all.isEmpty()) {
      return UNDEFINED;
    }
    JsObject door = new JsObject(null);
    Builtin.install(
        realm,
        door,
        () ->
            List.of(
                method("next", 0, "", call -> queue.isEmpty() ? UNDEFINED : queue.getFirst()),
                method(
                    "takeArrived",
                    0,
                    "",
                    call ->
                        queue.isEmpty() || queue.getFirst().sentAt > clock.now()
                            ? UNDEFINED
                            : queue.removeFirst()),
                procedure("close", call -> listening.remove(port))));
    return door;
  }

  private void route(int port) {
    List<OutsideRequest> own =
        unrouted.stream()
            .filter(one -> one.port() == port || one.port() == OutsideRequest.FIRST_PORT)
            .toList();
    unrouted.removeAll(own);
    List<Client> clients = clientsOf(own);
    clients.forEach(client -> client.expose(realm, port));
    coming.put(port, new ArrayDeque<>(clients));
  }

  private List<Client> clientsOf(List<OutsideRequest> requests) {
    List<Client> clients = new ArrayList<>();
    for (OutsideRequest request : requests) {
      long from = request.from() == OutsideRequest.ONCE_LISTENING ? clock.now() : request.from();
      for (int i = 0; i < request.count(); i++) {
        clients.add(new Client(request, from + i * request.every(), clock));
      }
    }
    clients.sort(Comparator.comparingLong(client -> client.sentAt));
    all.addAll(clients);
    return clients;
  }

  /**
   * Whether a server listens, and has no more to do for these clients.
   *
   * @param isForGood whether nothing can wake the loop, so that no other server can begin to listen
   */
  public boolean areServed(boolean isForGood) {
    if (listening.isEmpty() || (all.isEmpty() && unrouted.isEmpty())) {
      return false;
    }
    refuseUntil(isForGood ? Clock.NEVER : clock.now());
    while (firstOpen < all.size() && all.get(firstOpen).hasEnded()) {
      firstOpen++;
    }
    return firstOpen == all.size() && unrouted.isEmpty();
  }

  /** Refuses those up to that time on whose port nothing listens. */
  private void refuseUntil(long time) {
    coming.forEach(
        (port, queue) -> {
          while (!listening.contains(port) && !queue.isEmpty() && queue.getFirst().sentAt <= time) {
            queue.removeFirst().end(Result.REFUSED, 0);
          }
        });
    List<OutsideRequest> overdue =
        unrouted.stream()
            .filter(
                one ->
                    one.from() == OutsideRequest.ONCE_LISTENING
                        ? time == Clock.NEVER
                        : one.from() + (one.count() - 1) * one.every() <= time)
            .toList();
    unrouted.removeAll(overdue);
    clientsOf(overdue).forEach(client -> client.end(Result.REFUSED, 0));
  }

  /** Ends those that are left, and gives all in the order of sending. */
  public List<Exchange> conclude(Ending ending) {
    long now = clock.now();
    List<Client> uncalled = clientsOf(unrouted);
    if (ending.isCutShort()) {
      // These waited for a server that the rest of the run might yet have opened.
      uncalled.stream()
          .filter(client -> client.sentAt == now)
          .forEach(client -> client.end(Result.NOT_SENT, now));
    }
    coming.put(OutsideRequest.FIRST_PORT, new ArrayDeque<>(uncalled));
    unrouted.clear();
    refuseUntil(now);
    for (Client client : all) {
      if (client.sentAt > now) {
        client.end(Result.NOT_SENT, 0);
      } else if (ending instanceof Ending.Crashed) {
        client.end(Result.CRASHED, now);
      } else if (ending.isCutShort()) {
        client.end(Result.UNANSWERED, now);
      } else {
        client.closed(false);
      }
    }
    return all.stream()
        .map(Client::exchange)
        .sorted(Comparator.comparingLong(Exchange::sentAt))
        .toList();
  }
}

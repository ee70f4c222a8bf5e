'use strict';
// One socket's place among those that poll finds ready. Like epoll, poll reports first the sockets
// that it also reported last time, then the others as they became ready, then the newly watched.

const [AGAIN, IN_TURN, NEWLY_WATCHED] = [1e12, 2e12, 3e12];
let turns = 0;

class Readiness {
  // Callbacks run in the async context of the socket's owner, not in that of whoever woke it.
  context = native.getContext();
  #ticket = null;
  #reported = { iteration: -2, turn: 0 };
  #watched = { iteration: -2, turn: 0 };

  // The loop tells the kernel of a change in what it watches just before its next poll.
  watchAnew() {
    this.#watched = { iteration: native.iteration(), turn: ++turns };
  }

  #rank() {
    const now = native.iteration();
    if (this.#reported.iteration === now) return AGAIN + this.#reported.turn;
    return this.#watched.iteration === now ? NEWLY_WATCHED + this.#watched.turn : IN_TURN + ++turns;
  }

  // However often it is signalled, a socket is reported once in a poll.
  signal(api, label, action, delay = 0) {
    this.#ticket ??= native.poll(api, label, this.#reporting(action), delay, this.#rank());
  }

  // For what a client outside sends at a time of its own, which may lie many polls ahead.
  signalAt(api, label, action, time, request) {
    const report = this.#reporting(action);
    this.#ticket ??= native.pollArrival(api, label, report, time, this.#rank(), IN_TURN, NEWLY_WATCHED, request);
  }

  #reporting(action) {
    return () => {
      this.#ticket = null;
      this.#reported = { iteration: native.iteration(), turn: ++turns };
      native.setContext(this.context);
      native.pay('FIRST_SOCKET_EVENT');
      native.pay('SOCKET_EVENT');
      action();
    };
  }

  relabel(label) {
    this.#ticket?.relabel(label);
  }

  cancel() {
    this.#ticket?.withdraw();
    this.#ticket = null;
  }
}

module.exports = Readiness;

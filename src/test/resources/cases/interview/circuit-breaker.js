// A breaker opens after two failures and tries again after a pause.
const State = Object.freeze({ CLOSED: Symbol('closed'), OPEN: Symbol('open'), HALF: Symbol('half-open') });
const breaker = {
  state: State.CLOSED, failures: 0,
  async call(action) {
    switch (this.state) {
      case State.OPEN: throw new Error('open');
      default:
        try { const value = await action(); [this.state, this.failures] = [State.CLOSED, 0]; return value; } catch (error) {
          if (++this.failures >= 2) { this.state = State.OPEN; setTimeout(() => { this.state = State.HALF; }, 20); }
          throw error;
        }
    }
  },
};
(async () => {
  for (const [action, pause] of [[() => x.y], [() => JSON.parse('{a}')], [() => 'unseen', 70], [() => 'back']]) {
    console.log(await breaker.call(action).catch(String), breaker.state);
    if (pause) await new Promise((r) => setTimeout(r, pause));
  }
})();

// A channel lets an async iterator consume what producers send.
class Channel {
  #items = []; #takers = []; #closed = false;
  send(value) { this.#takers.length ? this.#takers.shift()({ value, done: false }) : this.#items.push(value); }
  close() { this.#closed = true; this.#takers.forEach((take) => take({ done: true })); }
  [Symbol.asyncIterator]() {
    return { next: async () => this.#items.length ? { value: this.#items.shift(), done: false }
      : this.#closed ? { done: true } : new Promise((r) => this.#takers.push(r)) };
  }
}
const channel = new Channel();
(async () => { for await (const n of channel) console.log('got', n); console.log('closed'); })();
(async () => { for (let n = 0; n < 8; n++) { if (n < 3) channel.send(n); console.log('tick', n); await 0; } channel.close(); })();

// A token bucket that an interval refills, and that stops the interval when idle.
class Bucket {
  static #count = 0;
  #tokens; #waiting = []; #timer;
  constructor(size) { this.size = this.#tokens = size; this.id = ++Bucket.#count; }
  take() {
    if (this.#tokens > 0) return Promise.resolve(--this.#tokens);
    this.#timer ??= setInterval(() => this.#refill(), 15);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }
  #refill() {
    console.log('refill');
    this.#waiting.splice(0, this.size).forEach((resolve, i) => resolve(this.size - i - 1));
    if (!this.#waiting.length) this.#timer = clearInterval(this.#timer);
  }
}
const bucket = new Bucket(2);
for (const n of [1, 2, 3, 4, 5]) bucket.take().then((left) => console.log('request %d, %d left', n, left));

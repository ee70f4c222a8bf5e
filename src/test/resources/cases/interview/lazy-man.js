// A chain of calls builds a task list that starts in a microtask.
class Lazy {
  constructor(name) {
    this.tasks = [() => console.log(`I am ${name}`)];
    Promise.resolve().then(async () => { for (const task of this.tasks) await task(); });
  }
  nap(ms) { return () => new Promise((r) => setTimeout(() => r(console.log('woke after', ms)), ms)); }
  eat(food) { this.tasks.push(() => console.log('eat', food)); return this; }
  sleep(ms) { this.tasks.push(this.nap(ms)); return this; }
  sleepFirst(ms) { this.tasks.unshift(this.nap(ms)); return this; }
}
new Lazy('Tí').eat('phở').sleep(10).eat('chè').sleepFirst(5);
console.log('built');

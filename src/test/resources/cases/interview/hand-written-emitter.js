// An emitter written by hand, whose once removes itself before it runs.
class Emitter {
  events = Object.create(null);
  on(name, fn) { (this.events[name] ||= []).push(fn); return () => this.off(name, fn); }
  off(name, fn) { this.events[name] = this.events[name].filter((f) => f !== fn); }
  once(name, fn) { const stop = this.on(name, (...args) => { stop(); fn(...args); }); }
  emit(name, ...args) { return this.events[name]?.map((fn) => fn(...args)) ?? 'nobody'; }
}
const bus = new Emitter();
bus.once('job', (n) => console.log('once', n));
bus.on('job', async (n) => { await 0; console.log('async', n); });
console.log(bus.emit('job', 1), bus.emit('job', 2), bus.emit('other'), bus);

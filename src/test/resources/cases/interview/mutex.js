// A mutex made of a promise chain keeps read-modify-write steps apart.
class Mutex {
  #tail = Promise.resolve();
  lock() {
    let release;
    const earlier = this.#tail;
    this.#tail = new Promise((resolve) => (release = resolve));
    return earlier.then(() => release);
  }
}
const mutex = new Mutex();
let balance = 100;
async function withdraw(who, amount) {
  const release = await mutex.lock();
  try {
    const seen = balance;
    await new Promise(setImmediate);
    if (seen < amount) return console.log(who, 'refused');
    console.log(who, 'leaves', (balance = seen - amount));
  } finally {
    release();
  }
}
['An', 'Bình', 'Chi'].forEach((who) => withdraw(who, 40));

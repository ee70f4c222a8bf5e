// A semaphore hands a released permit straight to the longest waiter.
function Semaphore(permits) { this.permits = permits; this.queue = []; }
Semaphore.prototype.acquire = async function () {
  if (this.permits > 0) this.permits--;
  else await new Promise((resolve) => this.queue.push(resolve));
};
Semaphore.prototype.release = function () {
  this.queue.length ? this.queue.shift()() : this.permits++;
};
const seats = new Semaphore(2);
Promise.all(Array.from('abcd', async (name) => {
  await seats.acquire();
  console.log(name, 'in', seats);
  await null;
  console.log(name, 'out');
  seats.release();
})).then(() => console.log(seats));

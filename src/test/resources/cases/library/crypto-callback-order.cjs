const crypto = require('crypto');
function step(name, start, next) {
  start((error) => {
    console.log(name, error);
    next?.();
  });
  process.nextTick(() => console.log('tick after', name));
}
step('no bytes', (done) => crypto.randomBytes(0, done));
step('first int', (done) => crypto.randomInt(5, done), () =>
  step('second int', (done) => crypto.randomInt(1, 5, done), () =>
    step('fill', (done) => crypto.randomFill(Buffer.alloc(4), 1, done), () =>
      step('scrypt', (done) => crypto.scrypt('a', 'b', 8, done)),
    ),
  ),
);

function ruler(length = 12) {
  let chain = Promise.resolve();
  for (let i = 0; i < length; i++) chain = chain.then(() => console.log('microtask', i));
  process.nextTick(() => console.log('tick'));
  setImmediate(() => console.log('immediate'));
}

const fs = require('fs');
const c = new AbortController();
fs.writeFile('z', 'x', { signal: c.signal }, (e) => {
  console.log(e?.name, e?.code);
  fs.readFile(__filename, { signal: c.signal }, (e) => console.log('pre', e?.name));
  fs.promises.readFile(__filename, { signal: c.signal }).catch((e) => console.log('pp', e.name));
  fs.promises.writeFile('z', 'x', { signal: c.signal }).catch((e) => console.log('pw', e.name));
  ruler(4);
});
c.abort();

const fs = require('fs/promises');
const http = require('http');
const readline = require('readline');
const { PassThrough, Readable, Writable } = require('stream');
const turns = (n) => n && queueMicrotask(() => { console.log('turn', n); turns(n - 1); });

(async () => {
  function* numbers() { try { yield 1; } finally { console.log('generator closed'); } }
  async function* later() { try { yield 1; } finally { console.log('async generator closed'); } }
  { using it = numbers(); it.next(); }
  { await using it = later(); await it.next(); turns(6); }
  console.log('iterators done');

  let kept;
  { await using file = kept = await fs.open(__filename); }
  console.log(kept.fd);
  { await using server = http.createServer().on('close', () => console.log('server closed')); await new Promise((go) => server.listen(0, '127.0.0.1', go)); }
  { await using source = Readable.from([1]).on('error', (e) => console.log(e.name)).on('close', () => console.log('source closed')); }
  { await using sink = new Writable().on('close', () => console.log('sink closed')); }
  { using lines = readline.createInterface({ input: new PassThrough() }).on('close', () => console.log('lines closed')); }
  console.log('all closed');
})();

// Async generators chain through yield*, and return, throw and break each pass up the chain.
async function* count(label) { try { for (let i = 0; ; i++) yield i; } finally { console.log(label, 'closed'); } }
async function* relay(source) { try { return yield* source; } catch (e) { yield `caught ${e}`; } }
async function* take(n, source) { for await (const x of source) { yield x; if (--n === 0) return 'full'; } }
(async () => { for await (const x of take(2, relay(count('a')))) console.log('a', x); console.log('a done'); })();
(async () => {
  const b = relay(count('b'));
  console.log(await b.next(), await b.throw('oops'), await b.return(Promise.resolve('bye')));
  console.log(await relay([Promise.resolve('sync')]).next(), await count('c').return('unstarted'));
})();
(async () => { for (let n = 1; n <= 24; n++) { await 0; console.log('tick', n); } })();

// Pipelines of generators, and pipes to standard output.
// runtimes: node node26
import { Readable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';

await finished(Readable.from(['piped\n']).on('end', () => console.log('end')).resume());
const lines = Readable.from(['one\n', 'two\n']);
lines.pipe(process.stdout);
await finished(lines);
console.log(await pipeline(Readable.from([1, 2, 3]), async function* (numbers) {
  for await (const n of numbers) yield n * 2;
}, async (doubled) => {
  let sum = 0;
  for await (const n of doubled) sum += n;
  return sum;
}));
const endless = Readable.from((function* () { try { for (;;) yield 'x'; } finally { console.log('closed'); } })());
for await (const chunk of endless) break;
console.log('destroyed:', endless.destroyed);
await pipeline(Readable.from(['through a pipeline\n']), process.stdout);

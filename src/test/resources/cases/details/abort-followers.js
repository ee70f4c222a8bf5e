// A follower of a follower follows the source, and all are aborted before any listener runs.
// runtimes: node node26 browser
const [a, b] = [new AbortController(), new AbortController()];
const first = AbortSignal.any([a.signal, b.signal]);
const nested = AbortSignal.any([first]);
const second = AbortSignal.any([a.signal, a.signal]);
for (const [name, signal] of Object.entries({ nested, second, first, a: a.signal, b: b.signal })) {
  signal.addEventListener('abort', () => {
    console.log(name, signal.reason, first.aborted, nested.aborted, second.aborted);
    b.abort('from b');
  });
}
a.abort('from a');
console.log(AbortSignal.any([new AbortController().signal, AbortSignal.abort('early')]).reason);

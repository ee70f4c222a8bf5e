// Composed middleware unwinds in reverse, and notices a second call of next.
const compose = (layers) => (context) => {
  let reached = -1;
  return (function run(i) {
    if (i <= reached) return Promise.reject(new Error('next() called twice'));
    reached = i;
    return Promise.resolve(layers[i]?.(context, run.bind(null, i + 1)));
  })(0);
};
const layer = (name) => async (context, next) => {
  context.push(`>${name}`);
  await next();
  context.push(`<${name}`);
  console.log(context.join(' '));
};
compose([layer('a'), layer('b'), layer('c')])([]);
compose([async (_, next) => { await next(); await next(); }])([]).catch((e) => console.log(e.message));

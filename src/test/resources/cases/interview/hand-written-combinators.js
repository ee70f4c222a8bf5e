// Hand-written all and any settle in the same tick as the native ones.
const all = (inputs) => new Promise((resolve, reject) => {
  const out = [];
  let left = inputs.length;
  inputs.forEach((input, i) => Promise.resolve(input).then((value) => {
    out[i] = value;
    console.log(out);
    if (--left === 0) resolve(out);
  }, reject));
});
const any = (inputs) => all(inputs.map((p) => p.then((v) => Promise.reject(v), (e) => e)))
  .then((errors) => { throw new AggregateError(errors, 'none'); }, (value) => value);
all([Promise.resolve().then(() => 'slow'), 2, 3]).then((v) => console.log('all', v));
any([Promise.reject('x')]).catch((e) => console.log(String(e), e.errors));
Promise.all([1, 2]).then((v) => console.log('native', v));

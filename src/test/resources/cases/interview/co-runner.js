// A generator runner passes rejections back in as throws.
const co = (make) => (...args) => new Promise((resolve, reject) => {
  const generator = make(...args);
  const step = (verb) => (input) => {
    let result;
    try { result = generator[verb](input); } catch (error) { return reject(error); }
    result.done ? resolve(result.value) : Promise.resolve(result.value).then(step('next'), step('throw'));
  };
  step('next')();
});
co(function* (n) {
  try { yield Promise.reject(new Error('first')); } catch ({ message }) { console.log(message); } finally { console.log(yield n); }
  yield Promise.reject('second');
})(7).catch((reason) => console.log(reason));

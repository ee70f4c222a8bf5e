// Callbacks in a waterfall and in parallel, with errors first.
const waterfall = ([step, ...rest], done, ...args) =>
  step ? step(...args, (error, ...out) => (error ? done(error) : waterfall(rest, done, ...out))) : done(null, ...args);
function parallel(jobs, done) {
  var results = {}, left = Object.keys(jobs).length;
  for (var name in jobs) (function (name) {
    jobs[name](function (error, value) { results[name] = value; if (!--left) done(error, results); });
  })(name);
}
waterfall([(next) => setImmediate(next, null, 1, 2), (a, b, next) => process.nextTick(next, null, a + b)], console.log);
parallel({ slow: (cb) => setTimeout(cb, 60, null, 's'), sync: (cb) => cb(null, 'now'), tick: (cb) => process.nextTick(cb, null, 't') }, console.log);

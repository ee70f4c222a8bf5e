const a = 1;
module.exports = { a, b: a, ...require('./stopped.cjs'), c: function () {}, d: a };

const s = 1;
module.exports = { s, t: 2, u: s };

module.exports = { m() {}, n() {} };

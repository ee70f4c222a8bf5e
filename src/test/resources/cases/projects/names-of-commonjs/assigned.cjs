exports.a = 1;
module.exports.bump = () => exports.a++;
exports['c d'] = 3;
if (false) exports.imagined = 4;
Object.defineProperty(exports, '__esModule', { value: true });
Object.assign(exports, { missed: 5 });

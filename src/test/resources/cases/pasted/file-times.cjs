const fs = require('fs');
const s = fs.statSync(__filename);
console.log(s.isFile(), s.mtime instanceof Date, typeof s.mtimeMs, typeof s.birthtime, s.isFIFO());

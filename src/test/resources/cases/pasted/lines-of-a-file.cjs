// runtimes: node node26
const rl = require('readline');
const fs = require('fs');
fs.writeFileSync('x.txt', 'a\nb\n');
(async () => {
  for await (const l of rl.createInterface({
    input: fs.createReadStream('x.txt'),
    crlfDelay: Infinity,
  }))
    console.log(l);
})();

const fs = require('fs');
console.log(fs.readdirSync('data'), fs.statSync('data/a.txt').size, fs.readdirSync('data', { withFileTypes: true }).map((entry) => entry.isFile()));
fs.appendFileSync('data/a.txt', 'more');
fs.copyFileSync('data/deep/b.txt', 'data/c.txt');
fs.renameSync('data/deep', 'moved');
console.log(fs.readFileSync('data/a.txt', 'utf8'), fs.readFileSync('moved/b.txt', 'utf8'), fs.readdirSync('data'), fs.existsSync('data/deep/b.txt'));
fs.rmSync('data', { recursive: true });
fs.mkdirSync('data');
console.log(fs.readdirSync('data'), fs.readdirSync('.'));

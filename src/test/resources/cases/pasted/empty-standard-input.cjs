process.stdin.setEncoding('utf8');
process.stdin
  .on('data', console.log)
  .on('end', () => console.log('end'))
  .on('close', () => console.log('close'));
console.log(process.stdin.isTTY);

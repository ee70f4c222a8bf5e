const rounds = Number(process.argv[2]) / 2;
let done = 0;
function again() {
  done += 1;
  if (done < rounds) setImmediate(() => process.nextTick(again));
  else console.log(done * 2, 'callbacks');
}
again();

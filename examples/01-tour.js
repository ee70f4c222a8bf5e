// title: A tour of the lanes
// Each callback waits in a lane of its own.
const fs = process.getBuiltinModule('node:fs');

fs.stat('.', function onStat() {
  console.log('file found');
  setTimeout(() => console.log('timeout'), 100);
  setImmediate(() => console.log('immediate'));
});

async function greet() {
  await null;
  console.log('after await');
}

greet();
process.nextTick(() => console.log('tick'));
console.log('script ends');

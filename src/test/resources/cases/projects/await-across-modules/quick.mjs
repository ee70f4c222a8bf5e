console.log('quick begins');
process.nextTick(() => console.log('tick of quick'));
await 0;
Promise.resolve().then(() => console.log('m1')).then(() => console.log('m2'));
console.log('quick ends');

// What a program finds when it tests for Node 26.
// runtimes: node26 node node18
console.log('getOrInsert' in Map.prototype, typeof WeakMap.prototype.getOrInsertComputed);
console.log(typeof globalThis.Iterator?.concat, parseInt(process.versions.node, 10) > 24, 'lts' in process.release);

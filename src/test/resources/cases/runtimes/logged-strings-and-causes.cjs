// runtimes: node node26 node18 node10
// Node 10 quotes the strings of a log that starts with something else, and its errors take no cause.
console.log(1, 'one');
console.log('two', 2, 'two');
console.log(String(new Error('outer', { cause: 'inner' }).cause));

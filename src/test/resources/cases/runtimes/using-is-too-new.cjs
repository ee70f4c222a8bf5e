// runtimes: node18 node10
// stderr: SyntaxError: Unexpected identifier
console.log('never printed');
{ using resource = null; }

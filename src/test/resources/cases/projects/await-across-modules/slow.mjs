console.log('slow begins');
await new Promise((done) => setTimeout(done, 20));
console.log('slow ends');

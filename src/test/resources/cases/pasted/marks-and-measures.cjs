console.log(performance.mark('a', { startTime: 5, detail: { a: 1 } }));
console.log(performance.measure('m', { start: 1, end: 4 }));
console.log(performance.measure('m', { start: 'a', duration: 4, detail: 1 }));
console.log(JSON.stringify(performance.getEntriesByName('m')));

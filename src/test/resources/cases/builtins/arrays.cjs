// The array methods, on arrays, holes, subclasses and array-likes.
function show(attempt) {
  try {
    console.log(attempt());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => [Array(3), Array(1, 2), Array('3'), Array.of(3), Array.from('a😀'), Array.from({ length: 2 }, (v, i) => i), Array.from(5)]);
show(() => new Array(-1));
show(() => Array.from(undefined));
show(() => Array.from(null));
show(() => Array.from([], 1));
show(() => Array.from({ length: 2 ** 32 }));
show(() => [[1, 2, 3].at(-1), [1].at(1), [NaN].includes(NaN), [NaN].indexOf(NaN), [, 1].includes(undefined), [, 1].indexOf(undefined)]);
show(() => [[1, 2, 1].lastIndexOf(1), [1, 2, 1].lastIndexOf(1, -2), [1, 2, 1].indexOf(1, -1), [1].lastIndexOf(1, -5)]);
show(() => [[1, , 2].concat([3, [4]], 5, { length: 1, 0: 6, [Symbol.isConcatSpreadable]: true }), [1, 2, 3].slice(-2, 9), [1, 2].slice(2, 1)]);
show(() => [[1, 2, 3, 4, 5].copyWithin(1, 0, 3), [1, 2, 3, 4, 5].copyWithin(0, 3), [1, 2, 3].fill(0, 1, -1), [1, , 3, 4].reverse()]);
show(() => { const a = [1, 2, 3, 4]; return [a.splice(1, 2, 'x'), a.splice(-1), a.splice(), a.splice(1, 0, 7, 8), a]; });
show(() => { const a = [1]; return [a.push(2, 3), a.unshift(-1, 0), a.shift(), a.pop(), a, [].pop(), [].shift()]; });
show(() => { const o = { length: 1, 0: 'a' }; [].push.call(o, 'b', 'c'); [].shift.call(o); return o; });
show(() => [[1, [2, [3, , [4]]]].flat(), [1, [2, [3, , [4]]]].flat(Infinity), [1, 2].flatMap((n) => [n, [n]])]);
show(() => [].flatMap(1));
show(() => [[1, , 3].map((n) => n * 2), [1, , 3].filter(() => true), [1, 2, 3].findLast((n) => n < 3), [, 1].findIndex((v) => v === undefined)]);
show(() => [[].every(Boolean), [0, 1].some(Boolean), ['a', 'b', 'c'].reduceRight((a, b) => a + b), [1, 2].reduce((a, b, i) => a + b * i, 10)]);
show(() => [].reduce((a) => a));
show(() => [1].map());
show(() => [1].forEach({}));
show(() => [1].find('a'));
show(() => Array.prototype.map.call(null, Boolean));
show(() => { const a = [1, 2, 3]; const seen = []; a.forEach((n) => { seen.push(n); a.shift(); }); return seen; });
show(() => [[10, 9, undefined, , 1].sort(), [3, 1, 2].sort((a, b) => a > b), [3, 1, 2].toSorted((a, b) => b - a), ['b', 'B', 'a'].sort()]);
show(() => { const calls = []; [5, 1, 4, 2, 8, 3, 7].sort((a, b) => (calls.push(`${a}${b}`), a - b)); return calls.join(); });
show(() => Array.from({ length: 300 }, (v, i) => [(i * 37) % 7, i]).sort((a, b) => a[0] - b[0]).map((pair) => pair[1]).join().slice(100, 260));
show(() => [1, 2].sort(1));
show(() => [1, 2].sort(null));
show(() => [[1, , 3].toReversed(), [1, 2, 3].toSpliced(1, 1, 'a', 'b'), [1, 2].with(-1, 5)]);
show(() => [1].with(2, 0));
show(() => { const a = [1, null, [2, undefined]]; a.push(a); return [a.join('-'), String(a), [1234.5, 'a'].toLocaleString()]; });
show(() => new Array(2 ** 30).join('ab'));
show(() => { class Stack extends Array {} const s = Stack.from([1, 2]); return [s.map((n) => n), s.filter(Boolean), s.slice(1), s.concat(3), s.toSorted()]; });
show(() => { class Plain extends Array { static get [Symbol.species]() { return Array; } } return Plain.of(1).map((n) => n); });
show(() => [[...['a', , 'c'].entries()], [...Array(2).keys()], [][Symbol.iterator] === [].values]);

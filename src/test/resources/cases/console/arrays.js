const range = (length, make = (i) => i) => Array.from({ length }, (_, i) => make(i));
console.log([], [[]], [[[[1]]]], [[[[]]]], [1, , 3], new Array(5), [, , 1, , ,]);
console.log(range(6), range(7), range(30, (i) => i * i * i), range(120));
console.log(range(26, (i) => String.fromCharCode(97 + i).repeat((i % 5) + 1)));
console.log(range(8, (i) => '漢字'.slice(i % 2) + (i % 3 ? '✅' : 'ế')));
console.log(range(9, (i) => ({ i })), range(8, (i) => [i, i]), range(7, (i) => i % 2 === 0));
console.log(range(7, (i) => 'a fairly long entry, number ' + i));
console.log([1, 2, 3, 4, 5, 6, 'x'.repeat(20)], range(101, () => 'a'));
console.log(Object.assign([1, 2], { extra: true }), Object.assign(range(8), { a: 1 }));
console.log('abc'.match(/(?<first>a)b/));
const sparse = [];
sparse[1e9] = 1;
console.log(sparse);
class Stack extends Array {}
console.log(Stack.from([1, 2]), new Stack(), Object.setPrototypeOf([1], null));
console.log({ a: { b: { c: Stack.from([1]), d: [1], e: [] } } });
(function () {
  console.log(arguments);
})(1, 'a');

// runtimes: node node26 node18 node10
// The pairs that a comparator is given, and so the result of one that answers with a boolean.
for (const numbers of [[5, 1, 4, 2, 8, 3, 7], [1, 2, 3, 4, 5, 6, 7, 8]]) {
  const pairs = [];
  numbers.sort((a, b) => (pairs.push(`${a}${b}`), a - b));
  console.log(pairs.join(' '));
}
console.log([3, 1, 2].sort((a, b) => a > b).join(' '));

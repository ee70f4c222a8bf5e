const t = setTimeout(() => console.log('no'), 1);
t[Symbol.dispose]();
setImmediate(() => console.log('no'))[Symbol.dispose]();
console.log(Object.keys(globalThis).slice(0, 9));

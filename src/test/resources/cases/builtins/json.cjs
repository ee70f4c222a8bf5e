// JSON in both directions, with V8's complaints.
function show(attempt) {
  try {
    console.log(attempt());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => JSON.stringify({ a: [undefined, () => {}, NaN, -0], b: undefined, c: new Date(0), d: new Map([[1, 2]]), e: Object('s'), f: 'a"\n\u0001\ud800😀' }));
show(() => JSON.stringify({ a: [1, { b: [] }], c: {}, d: { e: undefined } }, null, 2));
show(() => [JSON.stringify({ b: 1, a: { a: 1, c: 2 }, 1: 0 }, ['a', 'b', 1, 'a']), JSON.stringify([1], null, '--'), JSON.stringify(undefined), JSON.stringify(Symbol())]);
show(() => JSON.stringify({ a: 1, b: { toJSON: (key) => key } }, (key, value) => (typeof value === 'number' ? value * 2 : value)));
show(() => JSON.stringify(1n));
show(() => { const a = {}; a.self = a; JSON.stringify(a); });
show(() => { const a = { list: [] }; a.list.push({ owner: a }); JSON.stringify({ a }); });
show(() => { class Node {} const a = new Node(); a.b = { c: { d: [{ e: [a] }] } }; JSON.stringify(a); });
show(() => JSON.parse(' {"a":[1,-2.5e+3,true,null],"__proto__":1,"s":"\\u00e9\\n\\/","a2":{}} '));
show(() => JSON.parse('{"a":1.0,"b":[2,"x"],"c":3}', (key, value, { source }) => (key === 'c' ? undefined : (source ?? value))));
show(() => ['', '{', '[', '{a:1}', "{'a':1}", '{"a"}', '{"a":1,"b"}', '{"a":1,"b" 2}', '{"a":1,}', '{"a":1 "b":2}', '{"a":1', '{"a":', '[1,]', '[1 2]', '[1', '"a', '"\n"', '"\\x"', '"\\u12"', '"\\', '01', '-', '1.', '1e', '1 1', 'tru', 'nul1', 'abc', 'undefined', '[object Object]', '<!DOCTYPE html><html><body></body></html>', '{"name":"somebody","age": twenty,"city":"Hue"}', '{"name":"somebody","age": x}', '{\n  "a": 1\n  "b": 2\n}'].map((text) => { try { JSON.parse(text); } catch (error) { return error.message; } }).join('\n'));

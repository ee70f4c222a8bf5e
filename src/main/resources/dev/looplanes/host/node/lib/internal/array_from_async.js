'use strict';
// Array.fromAsync, which is written here because it awaits.

exports.fromAsync = async function fromAsync(items, change, receiver) {
  if (change !== undefined && typeof change !== 'function') {
    throw new TypeError(`${native.inspect(change)} is not a function`);
  }
  const all = [];
  if (items[Symbol.asyncIterator] || items[Symbol.iterator]) {
    for await (const item of items) all.push(change ? await change.call(receiver, item, all.length) : item);
    return all;
  }
  for (const given of Array.from(items)) {
    const item = await given;
    all.push(change ? await change.call(receiver, item, all.length) : item);
  }
  return all;
};

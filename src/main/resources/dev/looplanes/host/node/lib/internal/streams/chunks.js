'use strict';
// The chunks that wait in a readable stream. Sizes count objects, characters or bytes.

class Chunks {
  items = [];
  size = 0;

  constructor(objectMode) {
    this.objectMode = objectMode;
  }

  sizeOf(chunk) {
    return this.objectMode ? 1 : chunk.length;
  }

  add(chunk, atFront) {
    this.size += this.sizeOf(chunk);
    if (atFront) this.items.unshift(chunk);
    else this.items.push(chunk);
  }

  take(amount) {
    this.size -= amount;
    if (this.sizeOf(this.items[0]) === amount) return this.items.shift();
    const parts = [];
    for (let missing = amount; missing > 0; missing -= parts.at(-1).length) {
      const first = this.items[0];
      if (first.length <= missing) {
        parts.push(this.items.shift());
      } else {
        parts.push(first.slice(0, missing));
        this.items[0] = first.slice(missing);
      }
    }
    return typeof parts[0] === 'string' ? parts.join('') : Buffer.concat(parts);
  }

  decodeWith(decoder) {
    const text = this.items.splice(0).map((chunk) => decoder.write(chunk)).join('');
    this.size = 0;
    if (text !== '') this.add(text);
  }
}

module.exports = Chunks;

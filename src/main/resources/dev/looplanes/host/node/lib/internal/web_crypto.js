'use strict';
// The global `crypto`.

const { randomFillSync, randomUUID } = require('internal/crypto/random');

class Crypto {
  getRandomValues(bytes) {
    return randomFillSync(bytes);
  }

  randomUUID() {
    return randomUUID();
  }
}

module.exports = { crypto: new Crypto() };

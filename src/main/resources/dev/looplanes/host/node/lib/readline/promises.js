'use strict';
// readline, with questions that give a promise.

class Interface extends require('readline').Interface {
  question(text, options) {
    return new Promise((resolve) => super.question(text, options, resolve));
  }
}

module.exports = { Interface, createInterface: (source, sink) => new Interface(source, sink) };

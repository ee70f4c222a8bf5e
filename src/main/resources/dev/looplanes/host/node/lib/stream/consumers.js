'use strict';
// Reading a whole stream into one value.

async function text(stream) {
  const decoder = new (require('string_decoder').StringDecoder)();
  let all = '';
  for await (const chunk of stream) all += decoder.write(chunk);
  return all + decoder.end();
}

async function json(stream) {
  return JSON.parse(await text(stream));
}

module.exports = { json, text };

'use strict';
// What any host but this machine answers, whatever it is asked, after a fixed delay.

exports.DELAY_MILLIS = 100;

exports.HEADERS = [
  ['Content-Type', 'application/json; charset=utf-8'],
  ['X-Simulated-By', 'Looplanes'],
];

exports.bodyFor = (method, host, path) =>
  JSON.stringify({ simulated: true, note: 'Looplanes made up this reply.', method, host, path });

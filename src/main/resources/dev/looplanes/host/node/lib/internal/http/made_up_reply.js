'use strict';
// What any host but this machine answers: what the user has given for it, and the rest made up.

const DELAY_MILLIS = 100;

// Gives { status, headers, body, delay, failure }. A failure is the code of an error.
exports.replyTo = (method, host, path) => {
  const {
    status = 200,
    delay = DELAY_MILLIS,
    type = 'application/json; charset=utf-8',
    body,
    failure,
  } = native.givenReply(method, host, path);
  if (body === undefined && !failure) {
    native.note('MADE_UP_REPLY');
    if (status === 200) native.madeUpBody(host + path.split('?')[0], delay);
  }
  return {
    status,
    headers: [['Content-Type', type], ['X-Simulated-By', 'Looplanes']],
    body: body ?? JSON.stringify({ simulated: true, note: 'Looplanes made up this reply.', method, host, path }),
    delay,
    failure,
  };
};

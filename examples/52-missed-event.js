const EventEmitter = require('node:events');

function connect() {
  const db = new EventEmitter();
  db.emit('ready');
  return db;
}

const db = connect();
db.on('ready', () => console.log('ready'));
console.log('listening');

/* lesson
format: 1
chapter: Errors and exits
chapter.vi: Lỗi và thoát process
title: An event that nobody hears
title.vi: Sự kiện không ai nghe

question: `connect` emits `ready`, and its caller listens for it. Is `ready`
  printed?
question.vi: `connect` phát `ready`, và nơi gọi nó có lắng nghe. `ready` có
  được in ra không?

explanation: No. `emit` calls the listeners that are there at that moment, and
  there are none yet. Unlike a promise, an emitter keeps nothing for those who
  come later.
explanation.vi: Không. `emit` chỉ gọi những listener đang có ngay lúc đó, mà
  khi ấy chưa có cái nào. Khác với promise, emitter không giữ lại gì cho ai
  đến sau.

try: Put the event off with `process.nextTick`.
try.vi: Dùng `process.nextTick` để hoãn sự kiện.
replace: db.emit('ready');
with: process.nextTick(() => db.emit('ready'));
notice: The script runs to its end first, so the listener is there in time.
notice.vi: Script chạy hết trước đã, nên listener có mặt kịp lúc.
*/

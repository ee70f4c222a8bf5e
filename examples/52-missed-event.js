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
keywords: missed event, lost event, EventEmitter, emit in a constructor, why
  nextTick
keywords.vi: mất sự kiện, lỡ sự kiện, không ai nghe

question: `connect` emits `ready`, and its caller listens for it. Yet `ready`
  is never printed. Why not?
question.vi: `connect` phát `ready`, và nơi gọi nó có lắng nghe. Vậy mà `ready`
  không hề được in. Vì sao?

wrong: The event is queued, but the process ends first
wrong.vi: Sự kiện đã vào hàng, nhưng process kết thúc trước
because: `emit` puts nothing in a queue. It calls the listeners at once.
because.vi: `emit` không xếp gì vào hàng đợi. Nó gọi các listener ngay.

wrong: The caller does not `await` the call of `connect`
wrong.vi: Nơi gọi không `await` lời gọi `connect`
because: Waiting longer cannot help: unlike a promise, an emitter does not
  remember what has happened.
because.vi: Chờ thêm cũng vô ích: khác với promise, emitter không nhớ những gì
  đã xảy ra.

right: The event is over before `on` is called
right.vi: Sự kiện đã qua trước khi `on` được gọi

explanation: `emit` calls the listeners that are there at that moment, and
  there are none yet. Unlike a promise, an emitter keeps nothing for those who
  come later.
explanation.vi: `emit` chỉ gọi những listener đang có ngay lúc đó, mà khi ấy
  chưa có cái nào. Khác với promise, emitter không giữ lại gì cho ai đến sau.

stop: reaches db.emit(
look: stack
caption: `ready` is emitted while `connect` is still running. Its caller does
  not even have the emitter yet.
caption.vi: `ready` được phát khi `connect` còn đang chạy. Nơi gọi nó thậm chí
  chưa có emitter trong tay.

stop: reaches db.on(
look: code
caption: The listener comes now, but the event is over, and nothing was queued
  or kept.
caption.vi: Giờ listener mới được gắn, nhưng sự kiện đã qua, và không có gì
  được xếp hàng hay giữ lại.

stop: end
look: console
caption: The process ends with no error, and `ready` was never printed.
caption.vi: Process kết thúc không một lỗi nào, và `ready` chưa hề được in.

try: Put the event off with `process.nextTick`.
try.vi: Dùng `process.nextTick` để hoãn sự kiện.
replace: db.emit('ready');
with: process.nextTick(() => db.emit('ready'));
notice: The script runs to its end first, so the listener is there in time.
notice.vi: Script chạy hết trước đã, nên listener có mặt kịp lúc.
*/

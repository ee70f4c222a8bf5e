const EventEmitter = require('node:events');
const shop = new EventEmitter();

shop.on('order', async function mail() {
  console.log('mailing');
  await null;
  throw new Error('no mail');
});
shop.on('error', () => console.log('handled'));

shop.emit('order');
console.log('emit returned');

/* lesson
format: 1
chapter: Errors and exits
chapter.vi: Lỗi và thoát process
title: An async listener
title.vi: Listener là hàm async

question: The listener throws after an `await`, and the emitter has an `error`
  listener. Is `handled` printed?
question.vi: Listener ném lỗi sau một `await`, và emitter có sẵn listener cho
  `error`. `handled` có được in ra không?

explanation: No, the process crashes. `emit` is a plain call to each listener,
  and ignores what they return. `mail` returns a promise at its `await`, so
  its error becomes a rejection that nobody holds.
explanation.vi: Không, process sẽ crash. `emit` chỉ đơn giản gọi lần lượt từng
  listener và bỏ qua giá trị trả về. Tới `await`, `mail` trả về một promise,
  nên lỗi của nó trở thành một rejection không ai xử lý.

try: Ask the emitter to watch the promises that its listeners return.
try.vi: Yêu cầu emitter theo dõi các promise mà listener trả về.
replace: new EventEmitter();
with: new EventEmitter({
    captureRejections: true,
  });
notice: The emitter catches the rejection in a microtask, and emits `error`
  from a nextTick callback.
notice.vi: Emitter bắt rejection trong một microtask, rồi phát `error` từ một
  callback nextTick.
*/

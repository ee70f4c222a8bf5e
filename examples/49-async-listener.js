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
keywords: EventEmitter, captureRejections, error event, async event handler
keywords.vi: bộ phát sự kiện, lỗi trong listener

question: An emitter calls its listeners when an event is emitted. This
  listener throws after an `await`, and the emitter has an `error` listener
  too. What becomes of the error?
question.vi: Emitter gọi các listener của nó khi một sự kiện được phát (emit).
  Listener này ném lỗi sau một `await`, và emitter có sẵn listener cho `error`.
  Lỗi đó sẽ ra sao?

wrong: The `error` listener prints `handled`
wrong.vi: Listener `error` in ra `handled`
because: That listener hears only `error` events. By default, an emitter does
  not turn a rejection into one.
because.vi: Listener đó chỉ nghe sự kiện `error`. Mặc định, emitter không biến
  rejection thành sự kiện ấy.

wrong: `emit` throws it
wrong.vi: `emit` ném nó ra
because: `emit` does not await its listeners. It has returned before the error
  is thrown.
because.vi: `emit` không `await` các listener. Nó đã return trước khi lỗi được
  ném ra.

wrong: It is silently dropped
wrong.vi: Nó bị lặng lẽ bỏ qua
because: The error rejects the promise of `mail`, and Node does not let an
  unhandled rejection pass.
because.vi: Lỗi làm promise của `mail` bị reject, và Node không bỏ qua
  rejection chưa được xử lý.

right: It crashes the process
right.vi: Nó làm process crash

explanation: The process crashes. `emit` is a plain call to each listener, and
  ignores what they return. `mail` returns a promise at its `await`, so its
  error becomes a rejection that nobody holds.
explanation.vi: Process sẽ crash. `emit` chỉ đơn giản gọi lần lượt từng
  listener và bỏ qua giá trị trả về. Tới `await`, `mail` trả về một promise,
  nên lỗi của nó trở thành một rejection không ai xử lý.

stop: reaches shop.emit(
look: stack
caption: `emit` queues nothing. It calls `mail` at once, like any function.
caption.vi: `emit` không xếp gì vào hàng. Nó gọi `mail` ngay, như gọi một hàm
  bình thường.

stop: prints emit returned
look: microtasks
caption: `mail` paused and returned a promise, which `emit` threw away. The
  rest of `mail` waits here.
caption.vi: `mail` tạm dừng và trả về một promise, nhưng `emit` bỏ nó đi. Phần
  còn lại của `mail` chờ ở đây.

stop: 2nd reaches throw new
look: promises
caption: A throw in an async function rejects its promise. The emitter is not
  watching that promise, and nor is anyone else.
caption.vi: Lỗi ném ra trong hàm async làm promise của hàm bị reject. Emitter
  không theo dõi promise đó, và cũng chẳng ai khác.

stop: end
look: console
caption: So it is an unhandled rejection. The process crashes, and the `error`
  listener never hears of it.
caption.vi: Vậy đây là một rejection không ai xử lý. Process crash, còn
  listener `error` không hề hay biết.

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

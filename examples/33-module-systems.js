process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));

console.log('script ends');

/* lesson
format: 1
chapter: Modules
chapter.vi: Module
title: CommonJS against ES module
title.vi: CommonJS và ES module
keywords: ESM, CJS, mjs, cjs, ECMAScript modules, module loader, nextTick vs
  promise
keywords.vi: hệ thống module, nạp module
module: esm

question: Node has two kinds of file, or module: CommonJS, which uses
  `require`, and ES modules, which use `import`. This one runs as an ES module,
  as it would if it were named `.mjs`. In which order do the three lines print?
question.vi: Node có hai loại file, hay module: CommonJS dùng `require`, và ES
  module dùng `import`. File này chạy dưới dạng ES module, như khi có đuôi
  `.mjs`. Ba dòng được in ra theo thứ tự nào?
ask: order

explanation: `microtask` comes before `tick`. Node loads an ES module with
  promises, so the module’s body is itself a microtask. When the body ends,
  Node is in the middle of the microtask queue, and finishes it before it
  looks at nextTick.
explanation.vi: `microtask` đứng trước `tick`. Node nạp ES module bằng
  promise, nên chính phần thân module là một microtask. Khi phần thân chạy
  xong, Node đang chạy dở hàng đợi microtask, và chạy nốt rồi mới ngó tới
  nextTick.

stop: start
look: microtasks
caption: Node loads an ES module with promises, so the module’s body itself
  waits in the microtask queue.
caption.vi: Node nạp ES module bằng promise, nên chính phần thân module cũng
  chờ trong hàng đợi microtask.

stop: prints script ends
look: stack
caption: One callback waits in each short queue. But the code that is running
  is a microtask, so Node is in the middle of that queue.
caption.vi: Mỗi hàng đợi ngắn có một callback đang chờ. Nhưng code đang chạy là
  một microtask, nên Node đang chạy dở hàng đợi đó.

stop: starts queueMicrotask(
look: next-tick
caption: Node finishes the queue that it has begun, so the nextTick callback
  has to wait.
caption.vi: Node chạy nốt hàng đợi đang dở, nên callback nextTick phải chờ.

stop: starts process.nextTick(
look: microtasks
caption: Only when no microtask is left does Node turn to nextTick.
caption.vi: Hết microtask rồi Node mới sang nextTick.

try: Run the same three lines as CommonJS.
try.vi: Chạy đúng ba dòng này dưới dạng CommonJS.
try-module: cjs
notice: Two lines change places. A CommonJS script is a plain call, so the
  nextTick queue goes first.
notice.vi: Hai dòng đổi chỗ cho nhau. Script CommonJS là một lời gọi hàm bình
  thường, nên hàng đợi nextTick chạy trước.
*/

process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));

console.log('script ends');

/* lesson
format: 1
chapter: Modules
chapter.vi: Module
title: CommonJS against ES module
title.vi: CommonJS và ES module
module: esm

question: This time the file runs as an ES module, as it would if it were
  named `.mjs`. What does it print?
question.vi: Lần này file chạy dưới dạng ES module, như khi có đuôi `.mjs`. Nó
  in ra gì?

explanation: `microtask` comes before `tick`. Node loads an ES module with
  promises, so the module’s body is itself a microtask. When the body ends,
  Node is in the middle of the microtask queue, and finishes it before it
  looks at nextTick.
explanation.vi: `microtask` đứng trước `tick`. Node nạp ES module bằng
  promise, nên chính phần thân module là một microtask. Khi phần thân chạy
  xong, Node đang chạy dở hàng đợi microtask, và chạy nốt rồi mới ngó tới
  nextTick.

try: Run the same three lines as CommonJS.
try.vi: Chạy đúng ba dòng này dưới dạng CommonJS.
try-module: cjs
notice: Two lines change places. A CommonJS script is a plain call, so the
  nextTick queue goes first.
notice.vi: Hai dòng đổi chỗ cho nhau. Script CommonJS là một lời gọi hàm bình
  thường, nên hàng đợi nextTick chạy trước.
*/

queueMicrotask(() => console.log('microtask'));

process.nextTick(function outer() {
  console.log('tick 1');
  process.nextTick(function inner() {
    console.log('tick 2');
  });
});

console.log('script ends');

/* lesson
format: 1
chapter: First steps
chapter.vi: Những bước đầu
title: The nextTick queue
title.vi: Hàng đợi nextTick

question: The microtask is queued first and `inner` last. Where does
  `microtask` come in the output?
question.vi: Microtask vào hàng sớm nhất, còn `inner` vào muộn nhất. Dòng
  `microtask` nằm ở đâu trong kết quả?

explanation: Last. Node has a second short queue, for `process.nextTick`.
  After a CommonJS script, and after each callback of the loop, it empties
  that queue first, newcomers included, and only then turns to the microtasks.
explanation.vi: Cuối cùng. Node có thêm một hàng đợi ngắn dành cho
  `process.nextTick`. Sau script CommonJS và sau mỗi callback của event loop,
  Node chạy hết hàng này trước, kể cả callback mới vào, rồi mới sang
  microtask.

try: Make `inner` a microtask. Where does it go?
try.vi: Đổi `inner` thành microtask. Nó sẽ đứng ở đâu?
replace: process.nextTick(function inner
with: queueMicrotask(function inner
notice: `tick 2` is now last: it joined the microtask queue behind the one
  that was already there.
notice.vi: `tick 2` giờ đứng cuối: nó vào hàng đợi microtask, sau callback đã
  chờ sẵn ở đó.
*/

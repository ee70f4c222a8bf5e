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
keywords: process.nextTick, next tick queue, tick queue, priority, drain
keywords.vi: hàng đợi nextTick, ưu tiên, xả hàng đợi

question: `process.nextTick` is one more way to say “call this later”, which
  only Node has, so the picture now shows all of Node’s queues. Here the
  microtask is queued first, and `inner` last. In which order do the four lines
  print?
question.vi: `process.nextTick` là một cách nữa để nói “hãy gọi hàm này sau”,
  chỉ Node mới có, nên từ đây hình vẽ có đủ các hàng đợi của Node.
  Ở đây microtask vào hàng sớm nhất, còn `inner` vào muộn
  nhất. Bốn dòng được in ra theo thứ tự nào?
ask: order

explanation: `microtask` is last. After a script like this one, and after each
  macrotask, Node empties two short queues in turn:
  - the nextTick queue, newcomers included
  - then the microtask queue

  Only when both are empty does the next macrotask run.
explanation.vi: `microtask` đứng cuối. Sau một script như thế này, và sau mỗi
  macrotask, Node lần lượt chạy hết hai hàng đợi ngắn:
  - hàng đợi nextTick, kể cả callback mới vào
  - rồi tới hàng đợi microtask

  Cả hai đều rỗng thì macrotask kế tiếp mới được chạy.

stop: start
look: loop
caption: This fuller picture splits the macrotask queue into the parts of the
  event loop. They come in a later chapter, and are not needed here.
caption.vi: Hình đầy đủ này tách hàng đợi macrotask thành các chặng của event
  loop. Một chương sau sẽ nói về chúng; ở đây ta chưa cần tới.

stop: queues process.nextTick(function outer
look: next-tick
caption: `outer` does not line up behind the microtask: `process.nextTick` has
  a queue of its own.
caption.vi: `outer` không xếp sau microtask: `process.nextTick` có hàng đợi
  riêng.

stop: starts process.nextTick(function outer
look: microtasks
caption: The script has ended. The microtask has waited longer, but Node turns
  to the nextTick queue first.
caption.vi: Script đã xong. Microtask chờ lâu hơn, nhưng Node chạy hàng đợi
  nextTick trước.

stop: queues process.nextTick(function inner
look: next-tick
caption: `inner` joins the queue that Node is emptying, so it too gets ahead of
  the microtask.
caption.vi: `inner` vào đúng hàng đợi mà Node đang chạy dở, nên nó cũng vượt
  lên trước microtask.

stop: starts queueMicrotask(
look: next-tick
caption: The nextTick queue is empty at last, so the microtask gets its turn.
caption.vi: Cuối cùng hàng đợi nextTick cũng rỗng, nên microtask mới tới lượt.

try: Make `inner` a microtask. Where does it go?
try.vi: Đổi `inner` thành microtask. Nó sẽ đứng ở đâu?
replace: process.nextTick(function inner
with: queueMicrotask(function inner
notice: `tick 2` is now last: it joined the microtask queue behind the one
  that was already there.
notice.vi: `tick 2` giờ đứng cuối: nó vào hàng đợi microtask, sau callback đã
  chờ sẵn ở đó.
*/

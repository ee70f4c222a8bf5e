async function main() {
  await null;
  process.nextTick(() => console.log('tick'));
  queueMicrotask(() => console.log('micro'));
}

main();

/* lesson
format: 1
chapter: Myths
chapter.vi: Những lầm tưởng
title: Myth: “nextTick always goes first”
title.vi: Lầm tưởng: “nextTick luôn chạy trước”
keywords: nextTick vs promise, nextTick priority, interleaving
keywords.vi: ưu tiên tuyệt đối, đan xen

question: nextTick is often called the microtask with top priority, except at
  the top of an ES module. This is CommonJS. Which line is first?
question.vi: nextTick hay được gọi là microtask ưu tiên cao nhất, trừ ở cấp
  ngoài cùng của ES module. Đây là CommonJS. Dòng nào in trước?

wrong: Always `tick`
wrong.vi: Luôn là `tick`
because: nextTick goes first after a script or a macrotask. These two lines run
  in a microtask.
because.vi: nextTick chạy trước khi vừa xong script hay macrotask. Còn hai dòng
  này chạy trong một microtask.

wrong: Either: it is a race
wrong.vi: Dòng nào cũng có thể: đây là race
because: No clock and no I/O is involved. The two short queues always run in
  the same way.
because.vi: Ở đây không có đồng hồ hay I/O nào. Hai hàng đợi ngắn luôn chạy
  theo cùng một cách.

right: Always `micro`
right.vi: Luôn là `micro`

explanation: `micro`. There are no priorities, only two queues, and Node
  finishes one before it turns to the other. Code after an `await` or in a
  `then` is a microtask, so the microtasks that it queues run before its
  nextTick callbacks.
explanation.vi: `micro`. Không có mức ưu tiên nào cả, chỉ có hai hàng đợi, và
  Node chạy hết hàng này rồi mới sang hàng kia. Code sau `await` hay trong
  `then` là một microtask, nên các microtask do nó tạo ra chạy trước các
  callback nextTick của nó.

stop: starts await null
look: stack
caption: The code after `await` runs as a microtask, so Node is now in the
  middle of that queue.
caption.vi: Code sau `await` chạy dưới dạng microtask, nên lúc này Node đang
  chạy dở hàng đợi đó.

stop: queues queueMicrotask(
look: microtasks
caption: Each short queue has one callback. This one has joined the queue that
  is being emptied.
caption.vi: Mỗi hàng đợi ngắn có một callback. Cái này vừa vào đúng hàng đang
  được chạy.

stop: starts queueMicrotask(
look: next-tick
caption: Node does not look at nextTick between two microtasks, so `tick`
  waits.
caption.vi: Node không ngó tới nextTick giữa hai microtask, nên `tick` phải
  chờ.

stop: starts process.nextTick(
look: microtasks
caption: With no microtask left, Node goes back to the nextTick queue.
caption.vi: Hết microtask, Node mới quay lại hàng đợi nextTick.

try: Take the `await` out.
try.vi: Bỏ `await` đi.
replace: await null;
with: // no await
notice: Now `tick` is first, because the two lines run as part of the script,
  not in a microtask.
notice.vi: Giờ `tick` đứng trước, vì hai dòng đó chạy như một phần của script
  chứ không phải trong microtask.
*/

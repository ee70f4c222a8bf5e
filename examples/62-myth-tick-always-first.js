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

question: nextTick is often called the microtask with top priority, except at
  the top of an ES module. This is CommonJS. Which line is first?
question.vi: nextTick hay được gọi là microtask ưu tiên cao nhất, trừ ở cấp
  ngoài cùng của ES module. Đây là CommonJS. Dòng nào in trước?

explanation: `micro`. There are no priorities, only two queues, and Node
  finishes one before it turns to the other. Code after an `await` or in a
  `then` is a microtask, so the microtasks that it queues run before its
  nextTick callbacks.
explanation.vi: `micro`. Không có mức ưu tiên nào cả, chỉ có hai hàng đợi, và
  Node chạy hết hàng này rồi mới sang hàng kia. Code sau `await` hay trong
  `then` là một microtask, nên các microtask do nó tạo ra chạy trước các
  callback nextTick của nó.

try: Take the `await` out.
try.vi: Bỏ `await` đi.
replace: await null;
with: // no await
notice: Now `tick` is first, because the two lines run as part of the script,
  not in a microtask.
notice.vi: Giờ `tick` đứng trước, vì hai dòng đó chạy như một phần của script
  chứ không phải trong microtask.
*/

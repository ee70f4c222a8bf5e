const timers = require('node:timers/promises');
async function* pages() {
  for (const n of [1, 2]) {
    console.log('fetch', n);
    yield n;
  }
}
async function main() {
  for await (const page of pages()) {
    await timers.setTimeout(100);
    console.log('saved', page);
  }
}
main();
console.log('script ends');

/* lesson
format: 1
chapter: Many things at once
chapter.vi: Nhiều việc cùng lúc
title: A loop with for await
title.vi: Vòng lặp for await
keywords: async generator, async iterator, yield, pagination, lazy
keywords.vi: generator bất đồng bộ, phân trang, duyệt tuần tự

question: `pages` is an async generator: a function that hands out values one
  by one, with `yield`. Saving a page takes 100 ms. In which order do the lines
  print?
question.vi: `pages` là một async generator: hàm đưa ra từng giá trị một bằng
  `yield`. Lưu một trang mất 100 ms. Các dòng được in theo thứ tự nào?
ask: order

explanation: A generator runs only when it is asked for a value, and pauses at
  `yield`. `for await` asks for the next one only when its body is done. So
  page 2 is not fetched until page 1 is saved, and a slow reader is never
  flooded.
explanation.vi: Generator chỉ chạy khi được hỏi giá trị, và tạm dừng ở `yield`.
  `for await` chỉ hỏi giá trị kế tiếp khi thân vòng lặp đã xong. Vậy nên lưu
  xong trang 1 mới tải trang 2, và bên đọc chậm không bao giờ bị ngập.

stop: prints fetch 1
look: stack
caption: The loop asks for a first value, and the generator runs at once, on
  top of `main`.
caption.vi: Vòng lặp hỏi giá trị đầu tiên, và generator chạy ngay, nằm trên
  `main` trong stack.

stop: prints script ends
look: console
caption: The value comes in a promise, so `main` has paused to await it, and
  the script goes on.
caption.vi: Giá trị được trả qua một promise, nên `main` tạm dừng để chờ, còn
  script chạy tiếp.

stop: sleeps
look: timers
caption: Page 1 is being saved. The thread is free, but nobody has asked for
  page 2, so `pages` stays at its `yield`.
caption.vi: Trang 1 đang được lưu. Luồng đang rảnh, nhưng chưa ai hỏi trang 2,
  nên `pages` vẫn đứng ở `yield`.

stop: prints fetch 2
look: stack
caption: The body is done, so the loop asks again, and only now does the
  generator go on.
caption.vi: Thân vòng lặp đã xong nên nó hỏi tiếp, và đến giờ generator mới
  chạy tiếp.

try: Leave the loop after the first page.
try.vi: Thoát vòng lặp sau trang đầu tiên.
replace: console.log('saved', page);
with: console.log('saved', page);
  break;
notice: Page 2 is never fetched. `break` closes the generator where it paused.
notice.vi: Trang 2 không bao giờ được tải. `break` đóng generator ngay tại chỗ
  nó đang dừng.
*/

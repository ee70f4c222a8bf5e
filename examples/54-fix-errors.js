const timers = require('node:timers/promises');
async function write() {
  await timers.setTimeout(50);
  throw new Error('disk full');
}

async function save() {
  try {
    return write();
  } catch (error) {
    console.log('failed:', error.message);
  }
}
save();

/* lesson
format: 1
chapter: Errors and exits
chapter.vi: Lỗi và thoát process
title: Fix it: a catch that misses
title.vi: Sửa lỗi: catch bắt hụt
keywords: exercise, return await, try catch, unhandled rejection, crash
keywords.vi: bài tập, sửa code, bắt lỗi, sập

question: The write fails, and the process crashes in spite of the `catch`.
  Make it print `failed: disk full` and exit normally.
question.vi: Việc ghi bị lỗi, và process sập dù đã có `catch`. Hãy sửa để nó in
  `failed: disk full` và thoát bình thường.
goal: prints failed: disk full
keep: await timers.setTimeout(50); … throw new Error('disk full')
keep: console.log('failed:', error.message)

explanation: `try` guards only what happens while the function is inside it.
  Returning a promise leaves at once, so the later rejection meets no `catch`.
  `await` keeps the function there, and turns the rejection into a throw.
explanation.vi: `try` chỉ bảo vệ những gì xảy ra khi hàm còn ở bên trong nó.
  Trả về một promise là rời đi ngay, nên lỗi đến sau không gặp `catch` nào.
  `await` giữ hàm ở lại, và biến việc bị reject thành một lệnh throw.

stop: 2nd reaches save();
look: promises
caption: `save` has already left its `try` and returned, while the write is
  still under way.
caption.vi: `save` đã rời khỏi `try` và return, trong khi việc ghi còn dang dở.

stop: reaches throw new Error
look: stack
caption: The write fails 50 ms later. `save` returned long ago, and its `catch`
  went with it.
caption.vi: 50 ms sau việc ghi mới lỗi. `save` đã return từ lâu, và `catch` của
  nó cũng không còn.

stop: end
look: console
caption: The rejection passed to the promise of `save`, which nobody handles,
  so Node ends the process.
caption.vi: Lỗi chuyển sang promise của `save`, mà không ai xử lý, nên Node kết
  thúc process.

try: What would keep `save` inside its `try` until the write is over?
try.vi: Cái gì giữ được `save` ở trong `try` cho đến khi ghi xong?
replace: return write();
with: return await write();
notice: One word does it. Inside a `try`, `return await` is not the same as
  `return`.
notice.vi: Chỉ cần một từ. Bên trong `try`, `return await` không giống
  `return`.
*/

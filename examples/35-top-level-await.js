import 'data:text/javascript,/* db */\
  console.log("db connects");\
  await new Promise((r) => setTimeout(r, 80));\
  console.log("db ready");';

import 'data:text/javascript,/* logger */\
  console.log("logger ready");';

console.log('main runs');

/* lesson
format: 1
chapter: Modules
chapter.vi: Module
title: A module that awaits
title.vi: Module có await
keywords: top-level await, TLA, ESM, import order, start-up
keywords.vi: await cấp cao nhất, thứ tự import, khởi động
module: esm

question: The main module imports `db` and then `logger`. `db` has a top-level
  `await`: one that is outside any function. In which order do the lines print?
question.vi: Module chính import `db` rồi `logger`. `db` có top-level `await`,
  tức là `await` nằm ngoài mọi hàm. Các dòng được in theo thứ tự nào?
ask: order

explanation: A top-level `await` pauses its own module, and holds back every
  module that imports it. It holds back nothing else: `logger` does not import
  `db`, so it runs during the wait. The main module imports both, and starts
  only when both are done.
explanation.vi: Top-level `await` tạm dừng module chứa nó, và giữ lại mọi
  module import module đó. Ngoài ra nó không giữ gì cả: `logger` không import
  `db` nên chạy ngay trong lúc chờ. Module chính import cả hai, nên chỉ bắt đầu
  khi cả hai đã xong.

stop: prints db connects
look: stack
caption: Imports run in the order in which they are written, so `db` starts
  first.
caption.vi: Các import chạy theo thứ tự được viết, nên `db` bắt đầu trước.

stop: prints logger ready
look: stack
caption: `db` has paused at its `await`. `logger` does not depend on it, so it
  need not wait.
caption.vi: `db` đã tạm dừng ở `await`. `logger` không phụ thuộc vào nó nên
  không phải chờ.

stop: sleeps
look: promises
caption: The loop is already turning, and the main module has not run a line:
  it waits for `db`.
caption.vi: Loop đã quay, mà module chính chưa chạy dòng nào: nó đang chờ `db`.

stop: prints main runs
look: console
caption: `db` has reached its end, so the main module can count on a database
  that is ready.
caption.vi: `db` đã chạy đến hết, nên module chính có thể yên tâm là cơ sở dữ
  liệu đã sẵn sàng.

try: Let `db` connect in the background, with no `await`.
try.vi: Cho `db` kết nối ngầm, không dùng `await`.
replace: await new Promise((r) => setTimeout(r, 80));\
  console.log("db ready");
with: setTimeout(console.log, 80, "db ready");
notice: `db` counts as done once its last line has run, so the main module
  starts before the database is ready.
notice.vi: `db` được coi là xong ngay khi chạy hết dòng cuối, nên module chính
  bắt đầu khi cơ sở dữ liệu chưa sẵn sàng.
*/

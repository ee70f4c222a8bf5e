console.log('main starts');

import('data:text/javascript,/* chart */\
  console.log("chart");');

import 'data:text/javascript,/* db */\
  console.log("db");';

console.log('main ends');

/* lesson
format: 1
chapter: Modules
chapter.vi: Module
title: Which module runs first
title.vi: Module nào chạy trước
keywords: import hoisting, static import, dynamic import, ESM, evaluation order
keywords.vi: thứ tự import, import động, import tĩnh, nạp module
module: esm

question: Each `data:` URL here is a tiny module, written in place of a file.
  One is loaded by calling `import()`, the other by an `import` statement. In
  which order do the lines print?
question.vi: Mỗi URL `data:` ở đây là một module tí hon, viết thay cho một
  file. Một cái được nạp bằng lời gọi `import()`, cái kia bằng câu lệnh
  `import`. Các dòng được in theo thứ tự nào?
ask: order

explanation: An `import` statement does not run where it stands. Node finds
  them all first, and runs those modules before the first line of the one that
  imports them. `import()` is an ordinary call: it returns a promise, and its
  module runs later.
explanation.vi: Câu lệnh `import` không chạy tại chỗ nó đứng. Node tìm hết các
  câu lệnh đó trước, và chạy những module ấy trước dòng đầu tiên của module
  import chúng. Còn `import()` là lời gọi bình thường: nó trả về promise, và
  module của nó chạy sau.

stop: prints db
look: stack
caption: `db` is on the stack, and the main module has not begun: what a
  statement imports runs first, wherever it stands.
caption.vi: `db` đang ở trên stack, còn module chính chưa bắt đầu: thứ được câu
  lệnh `import` nạp luôn chạy trước, dù đứng ở đâu.

stop: prints main starts
look: code
caption: Its imports are done, so the main module now starts from line 1.
caption.vi: Các import đã xong, nên giờ module chính mới chạy từ dòng 1.

stop: prints main ends
look: console
caption: `import()` only began the loading and returned a promise. Nobody
  awaits that, so the module went on.
caption.vi: `import()` chỉ bắt đầu nạp rồi trả về một promise. Không ai await
  nó, nên module chạy tiếp.

stop: prints chart
look: stack
caption: `chart` is loaded and the stack was free, so it runs last, though it
  was named first.
caption.vi: `chart` đã nạp xong và stack đã trống, nên nó chạy cuối cùng, dù
  được nhắc đến đầu tiên.

try: Await the `import()`.
try.vi: Await lời gọi `import()`.
replace: import('data
with: await import('data
notice: The main module pauses until `chart` has run. `db` is still first.
notice.vi: Module chính tạm dừng cho đến khi `chart` chạy xong. `db` vẫn đứng
  đầu.
*/

process.env.SHOP_PORT = '8080';

import 'data:text/javascript,/* server */\
  const port = process.env.SHOP_PORT;\
  console.log("port", port);';

console.log('ready');

/* lesson
format: 1
chapter: Modules
chapter.vi: Module
title: Fix it: a setting that comes too late
title.vi: Sửa lỗi: cấu hình đến quá muộn
keywords: exercise, dotenv, environment variable, import hoisting, undefined
keywords.vi: bài tập, sửa code, biến môi trường
module: esm

question: Line 1 sets the port, and yet the `server` module finds none. Make
  the program print `port 8080` and then `ready`, without changing the code of
  `server`.
question.vi: Dòng 1 đã đặt cổng, vậy mà module `server` không thấy. Hãy sửa để
  chương trình in `port 8080` rồi `ready`, mà không đổi code của `server`.
goal: prints port 8080, ready
keep: process.env.SHOP_PORT = '8080'
keep: const port = process.env.SHOP_PORT
keep: console.log("port", port)

explanation: Modules that a statement imports run before line 1, so they cannot
  see what it sets. Either load `server` later, with `await import()`, or move
  the setting into a module of its own, and import that first.
explanation.vi: Module được nạp bằng câu lệnh `import` chạy trước cả dòng 1,
  nên không thấy được thứ dòng đó đặt. Hoặc nạp `server` muộn hơn bằng `await
  import()`, hoặc chuyển phần cấu hình sang một module riêng và import nó
  trước.

stop: prints port
look: stack
caption: `server` is running, and the main module has not begun, so nothing has
  set the port.
caption.vi: `server` đang chạy, còn module chính chưa bắt đầu, nên chưa có gì
  đặt cổng cả.

stop: starts process.env.SHOP_PORT =
look: code
caption: Only now does line 1 get its turn. `server` has already read the
  setting, and will not run again.
caption.vi: Đến giờ dòng 1 mới tới lượt. `server` đã đọc cấu hình rồi, và sẽ
  không chạy lại.

try: Which kind of import runs at the place where it is written?
try.vi: Kiểu import nào chạy đúng tại chỗ nó được viết?
replace: import 'data
with: await import('data
replace: port);';
with: port);');
notice: `import()` loads `server` after line 1 has run, and `await` keeps
  `ready` behind it.
notice.vi: `import()` nạp `server` sau khi dòng 1 đã chạy, và `await` giữ
  `ready` lại phía sau.
*/

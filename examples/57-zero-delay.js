setTimeout(() => console.log('1 ms'), 1);
setTimeout(() => console.log('0 ms'), 0);

/* lesson
format: 1
chapter: In the browser
chapter.vi: Trong trình duyệt
title: A delay of zero
title.vi: Độ trễ bằng không
keywords: setTimeout(0), Web APIs, task queue, browser vs Node, HTML Standard,
  Chrome
keywords.vi: trình duyệt và Node, khác biệt
runtime: browser

question: Two timers, one millisecond apart. Which is printed first in a page
  in Chromium, the browser inside Chrome, and which on Node?
question.vi: Hai timer chênh nhau một mili giây. Dòng nào được in trước trong
  một trang web trên Chromium (lõi của Chrome), và dòng nào trên Node?

wrong: `0 ms` in both
wrong.vi: `0 ms` ở cả hai
because: Node turns 0 into 1, so there the two delays are equal, and the timer
  that was set first wins.
because.vi: Node đổi 0 thành 1, nên ở đó hai độ trễ bằng nhau, và timer đặt
  trước sẽ thắng.

right: `0 ms` in the page, `1 ms` on Node
right.vi: `0 ms` trên trang web, `1 ms` trên Node

wrong: `1 ms` in both
wrong.vi: `1 ms` ở cả hai
because: Turning 0 into 1 is Node’s rule, not JavaScript’s. In Chromium, 0
  stays 0.
because.vi: Đổi 0 thành 1 là quy tắc của Node, không phải của JavaScript. Trong
  Chromium, 0 vẫn là 0.

wrong: `1 ms` in the page, where every timer takes 4 ms
wrong.vi: `1 ms` trên trang web, vì timer nào cũng mất 4 ms
because: A browser’s minimum of 4 ms is only for timers that are deeply nested.
because.vi: Mức tối thiểu 4 ms của trình duyệt chỉ áp dụng cho timer lồng nhau
  nhiều tầng.

explanation: In Chromium a delay of 0 really is 0: the callback joins the task
  queue at once, while the other has still to fall due. Node turns 0 into 1,
  and runs the two as written. Timers are not part of JavaScript, so each
  runtime, the program that runs it, has rules of its own.
explanation.vi: Trong Chromium, độ trễ 0 đúng là 0: callback vào hàng đợi task
  ngay, còn timer kia phải chờ đến hạn. Node đổi 0 thành 1, và chạy hai timer
  theo thứ tự viết. Timer không thuộc về ngôn ngữ JavaScript, nên mỗi runtime
  (môi trường chạy code) có quy tắc riêng.

stop: queues console.log('1 ms')
look: web-apis
caption: The browser counts this millisecond outside the loop, among its Web
  APIs: the services that it offers a page.
caption.vi: Trình duyệt đếm mili giây này bên ngoài loop, trong các Web API:
  những dịch vụ nó cung cấp cho trang web.

stop: queues console.log('0 ms')
look: tasks
caption: Here 0 really is 0. There is nothing to count, so the callback goes
  straight into the task queue.
caption.vi: Ở đây 0 đúng là 0. Không có gì để đếm, nên callback vào thẳng hàng
  đợi task.

stop: 2nd queues console.log('1 ms')
look: tasks
caption: The first timer joins the queue only now, after the second has run.
caption.vi: Đến giờ timer thứ nhất mới vào hàng, khi timer thứ hai đã chạy
  xong.

try: Run the same two lines on Node.
try.vi: Chạy đúng hai dòng này trên Node.
try-runtime: node
notice: The order is reversed. Node turns 0 into 1, so the two share a list
  and run as they were written.
notice.vi: Thứ tự đảo ngược. Node đổi 0 thành 1, nên hai timer nằm chung một
  danh sách và chạy theo thứ tự được viết.
*/

const http = require('node:http');

async function report() {
  const end = Date.now() + 400;
  while (Date.now() < end) {}
}

async function handle(request, response) {
  if (request.url === '/report') await report();
  console.log('answers', request.url);
  response.end('ok');
}
http.createServer(handle).listen(3000);

/* lesson
format: 1
chapter: Blocking the loop
chapter.vi: Chặn event loop
title: A health check and a slow handler
title.vi: Health check và một handler chậm
keywords: latency, liveness probe, HTTP server, CPU-bound, head-of-line
  blocking
keywords.vi: độ trễ, máy chủ, tác vụ nặng CPU, treo server
axis: time
request: GET /report at 100 ms
request: GET /health at 200 ms

question: `/report` is requested at 100 ms, and computes for 400 ms. At 200 ms
  comes a health check: a tiny request that asks whether the server is alive.
  How long does its answer take?
question.vi: `/report` được gọi lúc 100 ms và tính toán mất 400 ms. Lúc 200 ms
  có một health check: request rất nhỏ để hỏi server còn sống không. Bao lâu
  sau nó mới được trả lời?

wrong: A few ms, since `report` is async
wrong.vi: Vài ms, vì `report` là hàm async
because: `async` moves no work off the thread. This function has no `await`, so
  it never lets go.
because.vi: `async` không đưa việc ra khỏi luồng. Hàm này không có `await` nên
  không hề nhường luồng.

wrong: A few ms, since each request has a thread
wrong.vi: Vài ms, vì mỗi request có một luồng
because: Node runs the handlers of all requests on one thread.
because.vi: Node chạy handler của mọi request trên cùng một luồng.

right: About 300 ms
right.vi: Khoảng 300 ms
because: It waits for what is left of the report.
because.vi: Nó phải chờ phần còn lại của báo cáo.

wrong: It is refused, since the server is busy
wrong.vi: Nó bị từ chối, vì server đang bận
because: The operating system takes the connection, and holds it until Node
  comes back to poll.
because.vi: Hệ điều hành vẫn nhận kết nối, và giữ nó đến khi Node quay lại
  poll.

explanation: About 300 ms. Every request’s handler, the function that answers
  it, runs on the same thread, and a new request is noticed only in poll. So
  one slow handler makes all routes slow, and a monitor may restart a server
  that was only busy.
explanation.vi: Khoảng 300 ms. Handler, tức hàm trả lời request, luôn chạy trên
  cùng một luồng, và request mới chỉ được nhận ra ở poll. Nên một handler chậm
  làm mọi route chậm theo, và hệ thống giám sát có thể khởi động lại một server
  chỉ đang bận.

stop: reaches while (Date.now()
look: stack
caption: `report` starts to compute. It is async, but it runs on the one stack
  like any other function.
caption.vi: `report` bắt đầu tính. Nó là hàm async, nhưng vẫn chạy trên stack
  duy nhất như mọi hàm khác.

stop: repeats
look: poll
caption: The health check has arrived meanwhile, and waits here. The loop
  cannot take it until the stack is empty.
caption.vi: Trong lúc đó health check đã đến và chờ ở đây. Stack chưa trống thì
  loop chưa nhận nó được.

stop: 3rd starts http.createServer(
look: poll
caption: The report is answered and the loop turns again. Only now does poll
  accept the waiting connection.
caption.vi: Báo cáo đã được trả lời và loop quay tiếp. Đến giờ poll mới nhận
  kết nối đang chờ.

stop: end
look: timeline
caption: The health check needed almost no work. Nearly all of its 300 ms was
  spent behind another request.
caption.vi: Health check gần như không tốn công. Hầu hết 300 ms của nó là đứng
  chờ sau một request khác.

try: Compute in slices of 20 ms, and let the loop turn between them.
try.vi: Tính theo từng lát 20 ms, và cho loop quay giữa các lát.
replace: while (Date.now() < end) {}
with: while (Date.now() < end) {
    const slice = Date.now() + 20;
    while (Date.now() < slice) {}
    await new Promise(setImmediate);
  }
notice: Poll gets a turn after each slice, so the health check is answered
  within a few slices, long before the report.
notice.vi: Sau mỗi lát poll lại có lượt, nên health check được trả lời chỉ sau
  vài lát, sớm hơn báo cáo nhiều.
*/

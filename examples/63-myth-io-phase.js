const net = require('node:net');

const server = net.createServer((socket) => {
  console.log('connection');
  socket.end(() => console.log('ended'));
  setImmediate(function leave() {
    console.log('immediate');
    process.exit();
  });
});

server.listen(0, '127.0.0.1', function dial() {
  const { port } = server.address();
  net.connect(port, '127.0.0.1');
});

/* lesson
format: 1
chapter: Myths
chapter.vi: Những lầm tưởng
title: Myth: “I/O has a phase before poll”
title.vi: Lầm tưởng: “I/O có phase riêng trước poll”
keywords: I/O callbacks, pending callbacks, pending phase, TCP, ECONNREFUSED
keywords.vi: giai đoạn I/O, kết nối mạng

question: Some diagrams run I/O in a phase named “I/O callbacks”. Others rename
  it pending and say that your code never runs there. In which phases are
  `connection` and `ended` printed?
question.vi: Có sơ đồ cho I/O chạy ở phase “I/O callbacks”. Sơ đồ khác gọi nó
  là pending và bảo code của bạn không bao giờ chạy ở đó. `connection` và
  `ended` được in ở phase nào?

wrong: Both in pending
wrong.vi: Cả hai ở pending
because: Nearly all I/O, a new connection included, is delivered by poll
  itself.
because.vi: Hầu hết I/O, kể cả kết nối mới, do chính poll chuyển tới.

wrong: Both in poll
wrong.vi: Cả hai ở poll
because: `socket.end` has its result at once, and libuv keeps such results for
  pending.
because.vi: `socket.end` có kết quả ngay, và libuv giữ những kết quả như vậy
  cho phase pending.

right: `connection` in poll, `ended` in pending
right.vi: `connection` ở poll, `ended` ở pending

wrong: `connection` in poll, `ended` in the close phase
wrong.vi: `connection` ở poll, `ended` ở phase close
because: `end` only stops the sending. The socket is still open, so the close
  phase has nothing to report.
because.vi: `end` chỉ ngừng việc gửi. Socket vẫn mở, nên phase close không có
  gì để báo.

explanation: `connection` in poll, like nearly all I/O. Pending holds the few
  results that libuv has at once but reports later, such as that of
  `socket.end`. It has an extra pass straight after poll, and `ended` is
  printed there, by a nextTick callback.
explanation.vi: `connection` ở poll, như hầu hết mọi I/O. Pending giữ số ít
  kết quả mà libuv có ngay nhưng để báo sau, như của `socket.end`. Phase này
  có thêm một lượt ngay sau poll, và `ended` được in ở đó, qua một callback
  nextTick.

stop: prints connection
look: poll
caption: Poll finds the new connection and runs its callback itself, as it does
  for nearly all I/O.
caption.vi: Poll phát hiện kết nối mới và tự chạy callback của nó, như với hầu
  hết mọi I/O.

stop: queues socket.end(
look: pending
caption: libuv has the result of `end` at once, but does not call back during
  the call. It leaves the report in pending.
caption.vi: libuv có ngay kết quả của `end`, nhưng không gọi callback giữa lời
  gọi. Nó để việc báo tin lại cho pending.

stop: prints ended
look: pending
caption: Pending has an extra pass straight after poll. Your callback runs
  during it, by way of a nextTick.
caption.vi: Pending có thêm một lượt ngay sau poll. Callback của bạn chạy trong
  lượt đó, thông qua một nextTick.

stop: prints immediate
look: check
caption: Check comes only after that pass.
caption.vi: Sau lượt đó mới tới check.

try: Pending after poll is said to be new in Node 20. Run it on Node 18.
try.vi: Người ta bảo lượt pending sau poll chỉ có từ Node 20. Hãy chạy trên
  Node 18.
try-runtime: node18
notice: The order is the same: libuv 1.44.2, which this Node 18 uses, already
  had that pass.
notice.vi: Thứ tự vẫn vậy: libuv 1.44.2 mà bản Node 18 này dùng đã có lượt
  chạy đó rồi.
*/

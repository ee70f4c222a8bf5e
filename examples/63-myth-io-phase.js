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

question: Some diagrams run I/O in a phase named “I/O callbacks”. Others
  rename it pending and say that your code never runs there. In which phases
  do these lines print?
question.vi: Có sơ đồ cho I/O chạy ở phase “I/O callbacks”. Sơ đồ khác gọi nó
  là pending và bảo code của bạn không bao giờ chạy ở đó. Các dòng này in ra ở
  phase nào?

explanation: `connection` in poll, like nearly all I/O. Pending holds the few
  results that libuv has at once but reports later, such as that of
  `socket.end`. It has an extra pass straight after poll, and `ended` is
  printed there, by a nextTick callback.
explanation.vi: `connection` ở poll, như hầu hết mọi I/O. Pending giữ số ít
  kết quả mà libuv có ngay nhưng để báo sau, như của `socket.end`. Phase này
  có thêm một lượt ngay sau poll, và `ended` được in ở đó, qua một callback
  nextTick.

try: Pending after poll is said to be new in Node 20. Run it on Node 18.
try.vi: Người ta bảo lượt pending sau poll chỉ có từ Node 20. Hãy chạy trên
  Node 18.
try-runtime: node18
notice: The order is the same: libuv 1.44.2, which this Node 18 uses, already
  had that pass.
notice.vi: Thứ tự vẫn vậy: libuv 1.44.2 mà bản Node 18 này dùng đã có lượt
  chạy đó rồi.
*/

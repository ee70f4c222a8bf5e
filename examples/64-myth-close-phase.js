const net = require('node:net');
const handle = net.createServer().listen(0);

handle.on('close', () => console.log('close'));

setImmediate(() => console.log('immediate'));
handle.close();

/* lesson
format: 1
chapter: Myths
chapter.vi: Những lầm tưởng
title: Myth: “Close events run in the close phase”
title.vi: Lầm tưởng: “Sự kiện close chạy ở phase close”

question: The close phase comes after check. So does this server’s `close`
  event come after the immediate?
question.vi: Phase close nằm sau check. Vậy sự kiện `close` của server này có
  đến sau immediate không?

explanation: No, it comes before the loop has even started. `close` is only an
  event’s name, and a server emits it from a nextTick callback. The close
  phase is for objects that wait for libuv to release a handle, such as a
  socket or a message port.
explanation.vi: Không, nó đến khi event loop còn chưa khởi động. `close` chỉ
  là tên sự kiện, và server phát nó từ một callback nextTick. Phase close dành
  cho những object phải chờ libuv giải phóng handle, như socket hay message
  port.

try: Close a message port instead.
try.vi: Thay server bằng một message port.
replace: net.createServer().listen(0)
with: new MessageChannel().port1
notice: This `close` does come in the close phase, after the immediate.
notice.vi: Sự kiện `close` này thì đúng là đến ở phase close, sau immediate.
*/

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
keywords: close callbacks, closing handles, server.close, socket.destroy
keywords.vi: đóng kết nối, giai đoạn close

question: The close phase comes after check. When is this server’s `close`
  printed?
question.vi: Phase close nằm sau check. Dòng `close` của server này được in khi
  nào?

wrong: After `immediate`, in the close phase
wrong.vi: Sau `immediate`, ở phase close
because: An event’s name does not choose its phase. A server does not wait for
  its handle to be released.
because.vi: Tên sự kiện không quyết định phase. Server không chờ handle của nó
  được giải phóng.

right: After the script, before the loop starts
right.vi: Sau script, trước khi event loop khởi động

wrong: At once, inside the call of `close()`
wrong.vi: Ngay lập tức, bên trong lời gọi `close()`
because: The server puts the event off with nextTick, so that the code that
  closed it can finish first.
because.vi: Server hoãn sự kiện bằng nextTick, để đoạn code đóng nó được chạy
  xong trước.

wrong: Before `immediate`, in poll
wrong.vi: Trước `immediate`, ở poll
because: Nothing has to come from the network. With no connections, the server
  knows at once that it is done.
because.vi: Không phải chờ gì từ mạng cả. Không có kết nối nào nên server biết
  ngay là đã xong.

explanation: Before the loop has even started. `close` is only an event’s name,
  and a server emits it from a nextTick callback. The close phase is for
  objects that wait for libuv to release a handle, such as a socket or a
  message port.
explanation.vi: Khi event loop còn chưa khởi động. `close` chỉ là tên sự kiện,
  và server phát nó từ một callback nextTick. Phase close dành cho những object
  phải chờ libuv giải phóng handle, như socket hay message port.

stop: queues handle.close()
look: close
caption: Closing does put something in the close phase, but it is Node’s own
  job of releasing the port, not your listener.
caption.vi: Việc đóng server có đưa một thứ vào phase close, nhưng đó là việc
  giải phóng port của Node, không phải listener của bạn.

stop: prints close
look: check
caption: The server emits `close` from a nextTick callback. The loop has not
  started, and the immediate still waits.
caption.vi: Server phát `close` từ một callback nextTick. Event loop chưa khởi
  động, và immediate vẫn đang chờ.

stop: 2nd starts handle.close()
look: close
caption: When the close phase does come, it runs none of your code.
caption.vi: Khi phase close thật sự tới, nó không chạy dòng code nào của bạn.

try: Close a message port instead.
try.vi: Thay server bằng một message port.
replace: net.createServer().listen(0)
with: new MessageChannel().port1
notice: This `close` does come in the close phase, after the immediate.
notice.vi: Sự kiện `close` này thì đúng là đến ở phase close, sau immediate.
*/

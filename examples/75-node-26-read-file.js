const fs = require('node:fs');

fs.readFile(__filename, function onRead() {
  console.log('file read');
});
console.log('script ends');

/* lesson
format: 1
chapter: Releases and fine print
chapter.vi: Các phiên bản và chuyện bên lề
title: readFile on Node 24 and 26
title.vi: readFile trên Node 24 và 26
keywords: libuv, thread pool, file I/O, open, stat, close, release
keywords.vi: đọc file, phiên bản, vào ra

question: On Node 24, how many trips to the thread pool does this one
  `readFile` of a small file make before `onRead` runs?
question.vi: Trên Node 24, một lệnh `readFile` đọc file nhỏ này phải qua thread
  pool mấy lượt rồi `onRead` mới chạy?

wrong: None: poll watches the file
wrong.vi: Không lượt nào: poll theo dõi file
because: Poll can watch a socket. An ordinary file has to be read by a thread
  that waits for it.
because.vi: Poll theo dõi được socket. File thường thì phải có một thread đọc
  và đứng chờ.

wrong: One: it is one call
wrong.vi: Một: vì chỉ có một lời gọi
because: That is true of Node 26. On Node 24, each step of the reading is a job
  of its own.
because.vi: Điều đó đúng với Node 26. Trên Node 24, mỗi bước đọc là một việc
  riêng.

right: Four
right.vi: Bốn
because: It opens the file, asks for its size, reads it and closes it.
because.vi: Nó mở file, hỏi kích thước, đọc, rồi đóng file.

explanation: Four: open, stat, read and close. Each result comes back through
  poll before the next step is sent, so the callback is at least four turns of
  the loop away. That is a detail of one release, and no order in your program
  should rest on it.
explanation.vi: Bốn: open, stat, read và close. Mỗi kết quả phải về qua poll
  rồi bước sau mới được gửi đi, nên callback còn cách ít nhất bốn vòng loop. Đó
  là chi tiết của một phiên bản, và chương trình của bạn không nên dựa vào nó
  để giữ thứ tự.

stop: queues fs.readFile(
look: pool
caption: The pool is not asked to read the file, but only to open it.
caption.vi: Thread pool chưa được nhờ đọc file, mà mới chỉ mở file.

stop: 3rd queues fs.readFile(
look: pool
caption: Poll got the open file, and Node sends a second job, to learn its
  size. `onRead` still waits.
caption.vi: Poll nhận được file đã mở, và Node gửi việc thứ hai để biết kích
  thước. `onRead` vẫn chờ.

stop: 7th queues fs.readFile(
look: pool
caption: The third job has read the bytes, but Node closes the file before it
  calls you.
caption.vi: Việc thứ ba đã đọc xong dữ liệu, nhưng Node đóng file rồi mới gọi
  bạn.

stop: prints file read
look: timeline
caption: One call has taken four jobs, and four visits to poll.
caption.vi: Một lời gọi đã tốn bốn việc, và bốn lần ghé poll.

try: Run it on Node 26.
try.vi: Chạy trên Node 26.
try-runtime: node26
notice: One trip does it all. The output is the same, but the callback comes
  sooner, and may overtake others that it used to follow.
notice.vi: Một lượt là xong hết. Kết quả in ra vẫn vậy, nhưng callback đến sớm
  hơn, và có thể vượt những callback mà trước kia nó đi sau.
*/

const { pbkdf2 } = require('node:crypto');
const { stat } = require('node:fs');
let done = 0;

function hashed() {
  done += 1;
}

for (let i = 0; i < 4; i++) {
  pbkdf2('pw', 's', 2e5, 64, 'sha512', hashed);
}
stat('.', function onStat() {
  console.log(done ? 'hash wins' : 'stat wins');
});

/* lesson
format: 1
chapter: Blocking the loop
chapter.vi: Chặn event loop
title: The thread pool
title.vi: Thread pool
keywords: libuv threadpool, UV_THREADPOOL_SIZE, crypto, pbkdf2, DNS lookup,
  file system
keywords.vi: nghẽn thread pool, nhóm luồng, mã hóa
axis: time

question: `pbkdf2` hashes a password: a calculation that is slow on purpose.
  Four hashes are started, and then one `stat`, which needs only microseconds.
  Which finishes first?
question.vi: `pbkdf2` băm mật khẩu: một phép tính cố ý làm cho chậm. Ta bắt đầu
  bốn phép băm, rồi một lệnh `stat` chỉ cần vài micro giây. Cái nào xong trước?

wrong: `stat`, because each job gets a thread of its own
wrong.vi: `stat`, vì mỗi việc có một thread riêng
because: The pool does not grow. It has four threads, and a fifth job waits for
  one of them.
because.vi: Thread pool không tự lớn thêm. Nó có bốn thread, và việc thứ năm
  phải chờ.

wrong: A hash, because hashing blocks the event loop
wrong.vi: Một phép băm, vì việc băm chặn event loop
because: The hashes run on other threads. The loop is free all the while,
  asleep in poll.
because.vi: Các phép băm chạy trên thread khác. Event loop vẫn rảnh suốt, và
  ngủ trong poll.

right: A hash, because `stat` waits for a thread
right.vi: Một phép băm, vì `stat` phải chờ thread

wrong: `stat`, because files do not use the pool
wrong.vi: `stat`, vì file không dùng thread pool
because: Sockets do without the pool, but work on files shares it with hashing.
because.vi: Socket thì không cần thread pool, nhưng thao tác file dùng chung nó
  với phép băm.

explanation: A hash. Files, hashing and `dns.lookup` share one pool of four
  threads. The hashes take all four, so `stat` queues until one is free. The
  loop is idle all the while, and yet every file operation is slow.
explanation.vi: Một phép băm. File, phép băm và `dns.lookup` dùng chung một
  thread pool có bốn thread. Các phép băm chiếm cả bốn, nên `stat` phải xếp
  hàng chờ thread trống. Suốt lúc đó event loop vẫn rảnh, vậy mà thao tác file
  nào cũng chậm.

stop: queues pbkdf2('pw'
look: pool
caption: A hash is too slow for the JavaScript thread, so it goes to a thread
  of the pool and the script goes on.
caption.vi: Phép băm quá chậm để chạy trên thread JavaScript, nên nó sang một
  thread của pool, còn script chạy tiếp.

stop: queues stat('.'
look: pool
caption: The pool has four threads, and each has a hash. However small `stat`
  is, it must wait for one.
caption.vi: Pool có bốn thread, thread nào cũng đang băm. `stat` dù nhỏ đến đâu
  cũng phải chờ.

stop: sleeps
look: poll
caption: The loop is not blocked. It has nothing to do, and sleeps in poll.
caption.vi: Event loop không bị chặn. Nó không có việc gì nên ngủ trong poll.

stop: 2nd reaches stat('.'
look: pool
caption: A hash has finished and freed its thread. Only now does `stat` begin.
caption.vi: Một phép băm đã xong và trả lại thread. Đến giờ `stat` mới bắt đầu.

stop: prints hash wins
look: timeline
caption: A job of microseconds took as long as a hash, nearly all of it in the
  queue.
caption.vi: Một việc vài micro giây lại lâu bằng cả phép băm, gần như chỉ vì
  xếp hàng.

try: Start only three hashes.
try.vi: Chỉ chạy ba phép băm.
replace: i < 4
with: i < 3
notice: One thread is free, and `stat` is back at once. `UV_THREADPOOL_SIZE`
  sets how many threads there are.
notice.vi: Còn một thread trống nên `stat` xong ngay. Số thread được đặt bằng
  `UV_THREADPOOL_SIZE`.
*/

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

axis: time
question: Four slow hashes are started, and then one `stat`, which needs only
  microseconds. Which finishes first?
question.vi: Ta bắt đầu bốn phép băm chậm, rồi một lệnh `stat` chỉ cần vài
  micro giây. Cái nào xong trước?

explanation: A hash. Files, hashing and `dns.lookup` share one pool of four
  threads. The hashes take all four, so `stat` queues until one is free. The
  loop is idle all the while, and yet every file operation is slow.
explanation.vi: Một phép băm. File, phép băm và `dns.lookup` dùng chung một
  thread pool có bốn thread. Các phép băm chiếm cả bốn, nên `stat` phải xếp
  hàng chờ thread trống. Suốt lúc đó event loop vẫn rảnh, vậy mà thao tác file
  nào cũng chậm.

try: Start only three hashes.
try.vi: Chỉ chạy ba phép băm.
replace: i < 4
with: i < 3
notice: One thread is free, and `stat` is back at once. `UV_THREADPOOL_SIZE`
  sets how many threads there are.
notice.vi: Còn một thread trống nên `stat` xong ngay. Số thread được đặt bằng
  `UV_THREADPOOL_SIZE`.
*/

const { Writable } = require('node:stream');
const { once } = require('node:events');
const disk = new Writable({
  objectMode: true,
  highWaterMark: 2,
  write: (row, _, done) => setTimeout(done, 50),
});

async function copy() {
  for (const row of [1, 2, 3, 4]) {
    const hasRoom = disk.write(row);
    console.log(hasRoom, disk.writableLength);
  }
}
copy();

/* lesson
format: 1
chapter: Many things at once
chapter.vi: Nhiều việc cùng lúc
title: Writing faster than the disk
title.vi: Ghi nhanh hơn ổ đĩa
keywords: backpressure, stream, drain, highWaterMark, buffer, pipeline, memory
keywords.vi: áp lực ngược, luồng dữ liệu, bộ đệm, tràn bộ nhớ

question: `disk` is a stream: it takes rows one by one, 50 ms each, and keeps
  the rest in a buffer. Its `highWaterMark` says that two rows fill it. What
  happens to rows 3 and 4?
question.vi: `disk` là một stream: nó ghi từng dòng, mỗi dòng 50 ms, và giữ
  phần còn lại trong bộ đệm. `highWaterMark` cho biết hai dòng là đầy. Chuyện
  gì xảy ra với dòng 3 và 4?

wrong: `write` waits until there is room
wrong.vi: `write` chờ đến khi có chỗ
because: This `write` never waits. It could not: the timer that makes room
  needs the same thread.
because.vi: `write` này không bao giờ chờ. Nó cũng không thể chờ: timer giải
  phóng chỗ cần chính luồng này.

wrong: They are dropped
wrong.vi: Chúng bị bỏ đi
because: `false` does not mean that the write failed. The row is kept, and
  written later.
because.vi: `false` không có nghĩa là ghi thất bại. Dòng đó vẫn được giữ và ghi
  sau.

right: They join the buffer anyway
right.vi: Chúng vẫn vào bộ đệm
because: The mark is only advice, which `write` gives by returning `false`.
because.vi: Ngưỡng này chỉ là lời khuyên, được `write` báo bằng cách trả về
  `false`.

wrong: `write` throws an error
wrong.vi: `write` ném lỗi
because: A full buffer is no error. The only sign is the value that `write`
  returns.
because.vi: Bộ đệm đầy không phải là lỗi. Dấu hiệu duy nhất là giá trị `write`
  trả về.

explanation: The buffer grows past its mark. `write` returns `false` to ask the
  writer to pause, which is called backpressure, and the stream emits `drain`
  once it is empty. A writer that ignores this can end up with a whole file in
  memory.
explanation.vi: Bộ đệm phình quá ngưỡng. `write` trả về `false` để xin bên ghi
  tạm dừng, gọi là backpressure, và stream phát sự kiện `drain` khi đã ghi hết.
  Bên ghi mà phớt lờ thì có thể ôm cả file trong bộ nhớ.

stop: prints true 1
look: handles
caption: Row 1 is on its way to the disk. There is room for another, so `write`
  returned `true`.
caption.vi: Dòng 1 đang được ghi xuống đĩa. Vẫn còn chỗ, nên `write` trả về
  `true`.

stop: prints false 2
look: handles
caption: Two rows reach the mark. `write` returns `false`, which means “please
  wait”.
caption.vi: Hai dòng là chạm ngưỡng. `write` trả về `false`, nghĩa là “xin chờ
  đã”.

stop: prints false 4
look: handles
caption: The loop took no notice, and the stream refuses nothing: it holds
  twice its mark.
caption.vi: Vòng lặp không để ý, còn stream thì không từ chối gì: nó đang giữ
  gấp đôi ngưỡng.

stop: 2nd queues write: (row
look: handles
caption: Only now, 50 ms later, has one row left the buffer. The writer was far
  faster than the disk.
caption.vi: Đến giờ, sau 50 ms, mới có một dòng rời bộ đệm. Bên ghi nhanh hơn ổ
  đĩa rất nhiều.

try: When `write` returns `false`, wait for `drain`.
try.vi: Khi `write` trả về `false`, hãy chờ `drain`.
replace: disk.writableLength);
with: disk.writableLength);
  if (!hasRoom) await once(disk, 'drain');
notice: The buffer never holds more than two rows, and the copy takes no
  longer. `pipe` and `pipeline` do this waiting for you.
notice.vi: Bộ đệm không bao giờ giữ quá hai dòng, mà việc chép không hề lâu
  hơn. `pipe` và `pipeline` tự chờ như vậy giúp bạn.
*/

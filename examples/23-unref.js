const pulse = setInterval(function beat() {
  console.log('beat');
}, 200);
pulse.unref();

setTimeout(function finish() {
  console.log('work done');
}, 500);

process.on('exit', () => console.log('exit'));

/* lesson
format: 1
chapter: Timers
chapter.vi: Timer
title: What keeps a process alive
title.vi: Điều gì giữ process sống
keywords: unref, hasRef, active handles, getActiveResourcesInfo, loop alive,
  process exit
keywords.vi: giữ loop sống, khi nào process thoát

question: Nobody clears this 200 ms interval, but `unref` is called on it. A
  timeout is due at 500 ms. How many times is `beat` printed?
question.vi: Không ai hủy interval 200 ms này, nhưng nó được gọi `unref`. Một
  timeout đến hạn lúc 500 ms. `beat` được in bao nhiêu lần?

wrong: Never
wrong.vi: Không lần nào
because: `unref` does not cancel a timer. It still fires while other work keeps
  the loop turning.
because.vi: `unref` không hủy timer. Timer vẫn chạy khi còn việc khác giữ event
  loop quay.

right: Twice
right.vi: Hai lần

wrong: Three times
wrong.vi: Ba lần
because: The process does not stay for the beat at 600 ms. It ends as soon as
  the timeout has run.
because.vi: Process không ở lại chờ nhịp lúc 600 ms. Nó kết thúc ngay khi
  timeout chạy xong.

wrong: For ever
wrong.vi: Mãi mãi
because: An ordinary interval would keep the process alive, but one that is
  unref’d does not.
because.vi: Interval bình thường sẽ giữ process sống, còn interval đã `unref`
  thì không.

explanation: Twice. The loop turns for as long as something keeps it alive: a
  timer, a socket (a network connection), a job in the pool. `unref` takes a
  timer off that count. It still fires while other work keeps the loop going,
  but the process does not stay for it.
explanation.vi: Hai lần. Event loop còn quay chừng nào còn thứ giữ nó sống: một
  timer, một socket (kết nối mạng), một việc trong thread pool. `unref` loại
  timer khỏi danh sách đó. Timer vẫn chạy khi event loop còn việc khác, nhưng
  process không ở lại vì nó.

stop: reaches pulse.unref()
look: timers
caption: The interval stays among the timers. `unref` only says that the
  process need not stay for it.
caption.vi: Interval vẫn nằm trong các timer. `unref` chỉ báo rằng process
  không cần ở lại vì nó.

stop: prints beat
look: timers
caption: It fires as usual, because `finish` is still waiting and keeps the
  loop alive.
caption.vi: Nó vẫn chạy như thường, vì `finish` còn đang chờ và giữ event loop
  sống.

stop: prints work done
look: timers
caption: `finish` was the last thing that counted. The next beat is still set,
  for 600 ms.
caption.vi: `finish` là thứ cuối cùng còn được tính. Nhịp kế tiếp vẫn đang được
  hẹn lúc 600 ms.

stop: prints exit
look: console
caption: Nothing keeps the loop alive, so Node calls the `exit` listener and
  ends. The third beat never comes.
caption.vi: Không còn gì giữ event loop sống, nên Node gọi listener `exit` rồi
  kết thúc. Nhịp thứ ba không bao giờ đến.

try: Call `unref` on the timeout as well.
try.vi: Gọi `unref` cho cả timeout.
replace: }, 500);
with: }, 500).unref();
notice: Only `exit` is printed. With nothing to keep it alive, the loop never
  starts.
notice.vi: Chỉ còn `exit`. Không có gì giữ nó sống thì event loop thậm chí
  không khởi động.
*/

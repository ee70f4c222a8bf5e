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

question: Nobody clears this interval. How many times does it beat?
question.vi: Không ai hủy interval này cả. Nó in `beat` bao nhiêu lần?

explanation: Twice. The loop turns for as long as something keeps it alive: a
  timer, a socket, a job in the pool. `unref` takes a timer off that count. It
  still fires while other work keeps the loop going, but the process does not
  stay for it.
explanation.vi: Hai lần. Event loop còn quay chừng nào còn thứ giữ nó sống:
  một timer, một socket, một việc trong thread pool. `unref` loại timer khỏi
  danh sách đó. Timer vẫn chạy khi event loop còn việc khác, nhưng process
  không ở lại vì nó.

try: Call `unref` on the timeout as well.
try.vi: Gọi `unref` cho cả timeout.
replace: }, 500);
with: }, 500).unref();
notice: Only `exit` is printed. With nothing to keep it alive, the loop never
  starts.
notice.vi: Chỉ còn `exit`. Không có gì giữ nó sống thì event loop thậm chí
  không khởi động.
*/

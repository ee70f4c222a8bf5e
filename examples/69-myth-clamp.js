function nest(level) {
  const rival = setTimeout(function lost() {
    console.log('clamped at', level);
  }, 2);
  setTimeout(function won() {
    clearTimeout(rival);
    console.log('level', level);
    if (level < 7) nest(level + 1);
  }, 0);
}

nest(1);

/* lesson
format: 1
chapter: Myths
chapter.vi: Những lầm tưởng
title: Myth: “The fifth nested timer is clamped”
title.vi: Lầm tưởng: “Timer lồng tầng thứ năm bị ép 4 ms”
keywords: clamping, 4 ms minimum, nesting level, HTML Standard,
  scheduler.postTask
keywords.vi: timer lồng nhau, tối thiểu 4 ms, tầng lồng
runtime: browser

question: A timer set from another’s callback is nested. A browser clamps
  deeply nested timers: it raises their delay to 4 ms. Here a 0 ms timer beats
  its 2 ms rival until both are raised. At which level does that happen?
question.vi: Timer đặt từ callback của timer khác gọi là timer lồng nhau. Trình
  duyệt ép độ trễ của timer lồng quá sâu lên 4 ms. Ở đây timer 0 ms luôn thắng
  đối thủ 2 ms, cho tới khi cả hai bị ép. Chuyện đó xảy ra ở tầng thứ mấy?

wrong: Level 1
wrong.vi: Tầng 1
because: The 4 ms minimum is not for every timer. Until they are deeply nested,
  0 is 0.
because.vi: Mức tối thiểu 4 ms không áp dụng cho mọi timer. Khi chưa lồng sâu,
  0 vẫn là 0.

wrong: Level 5
wrong.vi: Tầng 5
because: The standard says “greater than 5”, and it means the level of the
  timer that is running.
because.vi: Chuẩn ghi là “lớn hơn 5”, và đó là tầng của timer đang chạy.

wrong: Level 6
wrong.vi: Tầng 6
because: What counts is the level of the timer that sets the new one. The sixth
  is set from level 5.
because.vi: Cái được tính là tầng của timer đặt ra timer mới. Timer thứ sáu
  được đặt từ tầng 5.

right: Level 7
right.vi: Tầng 7

explanation: The seventh. The standard clamps a timer that is set from a
  nesting level greater than 5. So six timers run at full speed, and the one
  that the sixth sets is the first to wait 4 ms.
explanation.vi: Tầng thứ bảy. Theo chuẩn HTML, timer bị ép khi nó được đặt từ
  một tầng lồng lớn hơn 5. Vậy sáu timer đầu vẫn chạy hết tốc độ, và timer do
  tầng thứ sáu đặt mới là cái đầu tiên phải chờ 4 ms.

stop: queues setTimeout(function won
look: tasks
caption: At level 1, 0 is 0: `won` is queued at once, while its rival has 2 ms
  to wait.
caption.vi: Ở tầng 1, 0 là 0: `won` vào hàng ngay, còn đối thủ phải chờ 2 ms.

stop: 5th queues setTimeout(function won
look: tasks
caption: The fifth timer goes straight into the queue too. It is not clamped.
caption.vi: Timer thứ năm cũng vào thẳng hàng đợi. Nó không bị ép.

stop: 7th queues setTimeout(function won
look: web-apis
caption: These two are set from level 6, which is greater than 5. Both are
  raised to 4 ms.
caption.vi: Hai timer này được đặt từ tầng 6, tức lớn hơn 5. Cả hai đều bị ép
  lên 4 ms.

stop: prints clamped
look: console
caption: With equal delays the one that was set first runs first, so the rival
  wins at last.
caption.vi: Độ trễ bằng nhau thì cái đặt trước chạy trước, nên cuối cùng đối
  thủ cũng thắng.

try: Go through another kind of task between the timers.
try.vi: Xen một loại task khác vào giữa các timer.
replace: if (level < 7) nest(level + 1);
with: const deeper = () => nest(level + 1);
  if (level < 7) scheduler.postTask(deeper);
notice: Nothing is clamped. A task that is not a timer starts the count again.
notice.vi: Không timer nào bị ép nữa. Một task không phải timer sẽ làm bộ đếm
  quay về 0.
*/

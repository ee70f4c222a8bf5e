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
runtime: browser

question: A browser raises deeply nested timers to 4 ms. Here a 0 ms timer
  beats its 2 ms rival until both are raised. At which level does that happen?
question.vi: Trình duyệt ép các timer lồng nhau quá sâu lên 4 ms. Ở đây timer
  0 ms luôn thắng đối thủ 2 ms, cho tới khi cả hai bị ép. Chuyện đó xảy ra ở
  tầng thứ mấy?

explanation: The seventh. The standard clamps a timer that is set from a
  nesting level greater than 5. So six timers run at full speed, and the one
  that the sixth sets is the first to wait 4 ms.
explanation.vi: Tầng thứ bảy. Theo chuẩn HTML, timer bị ép khi nó được đặt từ
  một tầng lồng lớn hơn 5. Vậy sáu timer đầu vẫn chạy hết tốc độ, và timer do
  tầng thứ sáu đặt mới là cái đầu tiên phải chờ 4 ms.

try: Go through another kind of task between the timers.
try.vi: Xen một loại task khác vào giữa các timer.
replace: if (level < 7) nest(level + 1);
with: const deeper = () => nest(level + 1);
  if (level < 7) scheduler.postTask(deeper);
notice: Nothing is clamped. A task that is not a timer starts the count again.
notice.vi: Không timer nào bị ép nữa. Một task không phải timer sẽ làm bộ đếm
  quay về 0.
*/

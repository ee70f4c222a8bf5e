const a = () => console.log('A');
const b = () => console.log('B');
const c = () => console.log('C');

requestAnimationFrame(a);
setTimeout(b, 0);
requestAnimationFrame(c);

/* lesson
format: 1
chapter: Myths
chapter.vi: Những lầm tưởng
title: Myth: “A frame callback is just a task”
title.vi: Lầm tưởng: “Callback của frame chỉ là một task”
keywords: requestAnimationFrame, rAF, macrotask, update the rendering, task
  priority, scheduler.postTask
keywords.vi: khung hình, mức ưu tiên, bước render
runtime: browser

question: If a browser had one queue, and frame callbacks stood in it with the
  timers, this would print A, B, C. What can it really print?
question.vi: Nếu trình duyệt chỉ có một hàng đợi, và callback của frame xếp
  chung với timer, chương trình sẽ in A, B, C. Thực tế nó có thể in ra gì?

wrong: Only A, B, C
wrong.vi: Chỉ A, B, C
because: Frame callbacks are not in the task queue. They wait in a list of
  their own, and run together.
because.vi: Callback của frame không nằm trong hàng đợi task. Chúng chờ trong
  danh sách riêng và chạy liền nhau.

wrong: Only B, A, C
wrong.vi: Chỉ B, A, C
because: A frame may be due just as the script ends, and then it can go before
  the timer.
because.vi: Frame có thể đến hạn đúng lúc script kết thúc, và khi đó nó có thể
  chạy trước timer.

right: B, A, C or A, C, B
right.vi: B, A, C hoặc A, C, B

wrong: Any order with A before C
wrong.vi: Mọi thứ tự có A trước C
because: No task can run between two callbacks of the same frame.
because.vi: Không task nào chen được vào giữa hai callback của cùng một frame.

explanation: Never A, B, C. Frame callbacks are a step of rendering: when a
  frame is due, all that are waiting run together, just before the paint. The
  timer can come before that frame or after it, which is a race, but not inside
  it.
explanation.vi: Không bao giờ là A, B, C. Callback của frame là một bước trong
  quá trình render: khi tới frame, mọi callback đang chờ chạy liền nhau, ngay
  trước lúc vẽ. Timer có thể đến trước hoặc sau frame đó, tức là một race,
  nhưng không thể chen vào giữa.

stop: queues requestAnimationFrame(c)
look: animation-frames
caption: `a` and `c` wait side by side for the next frame. `b` is elsewhere, in
  the task queue.
caption.vi: `a` và `c` cùng nằm chờ frame kế tiếp. `b` ở chỗ khác, trong hàng
  đợi task.

stop: enters animation-frames
look: animation-frames
caption: A frame is due, and takes both callbacks. Whether that comes before or
  after `b` is up to the browser.
caption.vi: Tới frame, cả hai callback được lấy ra. Việc này đến trước hay sau
  `b` là tùy trình duyệt.

stop: starts requestAnimationFrame(c)
look: console
caption: `c` follows `a` directly, since no task can get inside a frame.
caption.vi: `c` chạy ngay sau `a`, vì không task nào chen được vào trong một
  frame.

try: Do ordinary tasks at least share one queue? Post two, with priorities.
try.vi: Vậy các task thường có chung một hàng đợi không? Thử tạo hai task có
  mức ưu tiên.
replace: requestAnimationFrame(a);
with: const post = (task, priority) =>
    scheduler.postTask(task, { priority });
  post(a, 'background');
replace: requestAnimationFrame(c);
with: post(c, 'user-blocking');
notice: They run backwards. A browser has several task queues, and chooses
  among them.
notice.vi: Chúng chạy ngược thứ tự. Trình duyệt có nhiều hàng đợi task, và tự
  chọn lấy từ hàng nào.
*/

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
runtime: browser

question: If a browser had one queue, and frame callbacks stood in it with the
  timers, this would print A, B, C. Can it?
question.vi: Nếu trình duyệt chỉ có một hàng đợi, và callback của frame xếp
  chung với timer, chương trình sẽ in A, B, C. Có thể như vậy không?

explanation: Never. Frame callbacks are a step of rendering: when a frame is
  due, all that are waiting run together, just before the paint. The timer can
  come before that frame or after it, which is a race, but not inside it.
explanation.vi: Không bao giờ. Callback của frame là một bước trong quá trình
  render: khi tới frame, mọi callback đang chờ chạy liền nhau, ngay trước lúc
  vẽ. Timer có thể đến trước hoặc sau frame đó, tức là một race, nhưng không
  thể chen vào giữa.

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

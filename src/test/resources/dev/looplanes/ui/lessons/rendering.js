const label = document.createElement('p');
document.body.append(label);

async function save() {
  label.textContent = 'Saving';
  requestAnimationFrame(function draw() {
    console.log('user sees', label.textContent);
  });
  await null;
  const end = Date.now() + 200;
  while (Date.now() < end) {}
  label.textContent = 'Saved';
}
save();

/* lesson
format: 1
chapter: In the browser
chapter.vi: Trong trình duyệt
title: When the page is painted
title.vi: Khi nào trang được vẽ
runtime: browser

axis: time
question: The label says “Saving” for 200 ms, and there is even an `await`
  before the work. What does the next frame show?
question.vi: Nhãn mang chữ “Saving” suốt 200 ms, và trước khi làm việc còn có
  cả một `await`. Frame kế tiếp hiển thị gì?

explanation: “Saved”. Changing the page paints nothing. The browser paints
  between tasks, once the microtasks are done, and `await null` is only a
  microtask. So the page freezes for 200 ms, and “Saving” never reaches the
  screen.
explanation.vi: “Saved”. Sửa nội dung trang chưa phải là vẽ. Trình duyệt chỉ
  vẽ giữa các task, sau khi đã chạy hết microtask, mà `await null` chỉ là một
  microtask. Thế là trang đơ 200 ms, và chữ “Saving” không bao giờ lên màn
  hình.

try: Wait for a frame, and then for a task after it.
try.vi: Chờ một frame, rồi chờ thêm một task sau frame đó.
replace: await null;
with: await new Promise(requestAnimationFrame);
  await new Promise((r) => setTimeout(r));
notice: “Saving” is painted before the work begins. A frame callback runs just
  before the paint, which is why the task is needed too.
notice.vi: “Saving” được vẽ trước khi công việc bắt đầu. Callback của frame
  chạy ngay trước lúc vẽ, vì thế mới cần thêm một task.
*/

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
keywords: requestAnimationFrame, rAF, rendering, repaint, layout, DOM, jank,
  frozen UI, long task, INP, 60 Hz
keywords.vi: render giao diện, khung hình, đơ, giật, vẽ lại màn hình
runtime: browser
axis: time

question: A browser paints its page in frames, about 60 a second, and calls a
  `requestAnimationFrame` callback just before one. This label says “Saving”
  for 200 ms, with an `await` before the work. What does the user see?
question.vi: Trình duyệt vẽ trang theo từng frame, khoảng 60 lần mỗi giây, và
  gọi callback của `requestAnimationFrame` ngay trước khi vẽ. Nhãn này mang chữ
  “Saving” suốt 200 ms, có cả một `await` trước khi làm việc. Người dùng thấy
  gì?

wrong: “Saving” as soon as it is set, then “Saved”
wrong.vi: “Saving” ngay khi được gán, rồi “Saved”
because: Changing the page paints nothing. The screen changes only at a frame.
because.vi: Sửa nội dung trang chưa phải là vẽ. Màn hình chỉ đổi khi tới frame.

wrong: “Saving” from the `await` on, then “Saved”
wrong.vi: “Saving” kể từ lúc `await`, rồi “Saved”
because: `await null` only queues a microtask, and microtasks all run before
  the browser may paint.
because.vi: `await null` chỉ xếp một microtask, mà mọi microtask đều chạy trước
  khi trình duyệt được vẽ.

right: Only “Saved”, after 200 ms
right.vi: Chỉ “Saved”, sau 200 ms

explanation: “Saved”. Changing the page paints nothing. The browser paints
  between tasks, once the microtasks are done, and `await null` is only a
  microtask. So the page freezes for 200 ms, and “Saving” never reaches the
  screen.
explanation.vi: “Saved”. Sửa nội dung trang chưa phải là vẽ. Trình duyệt chỉ
  vẽ giữa các task, sau khi đã chạy hết microtask, mà `await null` chỉ là một
  microtask. Thế là trang đơ 200 ms, và chữ “Saving” không bao giờ lên màn
  hình.

stop: queues label.textContent = 'Saving'
look: rendering
caption: The DOM, the page as code sees it, changes at once. The screen does
  not: the change waits here to be painted.
caption.vi: DOM, tức trang web mà code nhìn thấy, đổi ngay. Màn hình thì chưa:
  thay đổi nằm chờ ở đây để được vẽ.

stop: starts await null
look: rendering
caption: The script has ended, but the rest of `save` is a microtask, and so
  runs before any paint.
caption.vi: Script đã xong, nhưng phần còn lại của `save` là một microtask, nên
  chạy trước mọi lần vẽ.

stop: queues label.textContent = 'Saved'
look: rendering
caption: 200 ms have passed with no frame. “Saved” replaces a text that was
  never painted.
caption.vi: 200 ms trôi qua mà không có frame nào. “Saved” thay thế một dòng
  chữ chưa từng được vẽ.

stop: paints
look: timeline
caption: The thread is free at last, and the first frame shows only “Saved”.
caption.vi: Cuối cùng thread cũng rảnh, và frame đầu tiên chỉ hiện “Saved”.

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

const button = document.createElement('button');
button.textContent = 'Save';
document.body.append(button);

function listen(name) {
  button.addEventListener('click', () => {
    console.log('listener', name);
    queueMicrotask(() => console.log(name));
  });
}

listen('A');
listen('B');

/* lesson
format: 1
chapter: In the browser
chapter.vi: Trong trình duyệt
title: One click, two listeners
title.vi: Một cú click, hai listener
runtime: browser
click: button

question: The user clicks once. Each listener queues a microtask. Does the
  first microtask run before the second listener, or after it?
question.vi: Người dùng click một lần. Mỗi listener xếp một microtask.
  Microtask đầu tiên chạy trước hay sau listener thứ hai?

explanation: Before it. The click is one task, but microtasks do not wait for
  a task to end: they run whenever the stack is empty. The browser itself
  calls each listener, so the stack empties between them.
explanation.vi: Trước. Cú click là một task, nhưng microtask không chờ task
  kết thúc: cứ call stack rỗng là chúng chạy. Chính trình duyệt gọi từng
  listener, nên giữa hai listener call stack có rỗng.

try: Click from the script first, as a test would.
try.vi: Cho script tự click trước, như khi viết test.
replace: listen('B');
with: listen('B');
  button.click();
notice: For the script’s click both listeners come first, because the script
  is still on the stack. The user’s click follows, as before.
notice.vi: Với cú click của script, cả hai listener chạy trước, vì script vẫn
  còn trên call stack. Sau đó là cú click của người dùng, vẫn như cũ.
*/

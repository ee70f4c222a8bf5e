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
keywords: addEventListener, DOM event, dispatchEvent, user input, microtask
  checkpoint
keywords.vi: sự kiện người dùng, nhấp chuột
runtime: browser
click: button

question: The user clicks the button once. It has two listeners, and each
  queues a microtask. In which order do the four lines print?
question.vi: Người dùng click nút một lần. Nút có hai listener, mỗi cái xếp một
  microtask. Bốn dòng được in ra theo thứ tự nào?
ask: order

explanation: Each microtask follows its own listener. The click is one task,
  but microtasks do not wait for a task to end: they run whenever the stack is
  empty. The browser itself calls each listener, so the stack empties between
  them.
explanation.vi: Mỗi microtask chạy ngay sau listener của nó. Cú click là một
  task, nhưng microtask không chờ task kết thúc: cứ call stack rỗng là chúng
  chạy. Chính trình duyệt gọi từng listener, nên giữa hai listener call stack
  có rỗng.

stop: starts button.addEventListener(
look: stack
caption: The click is one task. The browser itself calls the first listener, so
  none of your code is under it.
caption.vi: Cú click là một task. Chính trình duyệt gọi listener đầu tiên, nên
  bên dưới nó không có code nào của bạn.

stop: finishes button.addEventListener(
look: microtasks
caption: The first listener has returned. The click is not over, but the stack
  is empty and a microtask waits.
caption.vi: Listener đầu đã return. Cú click chưa xong, nhưng stack đã rỗng và
  có một microtask đang chờ.

stop: prints A
look: console
caption: An empty stack is all that a microtask needs, so it runs in the middle
  of the click.
caption.vi: Microtask chỉ cần stack rỗng, nên nó chạy ngay giữa cú click.

stop: 2nd starts button.addEventListener(
look: stack
caption: Only now does the same click go on to its second listener.
caption.vi: Đến giờ cú click ấy mới đi tiếp tới listener thứ hai.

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

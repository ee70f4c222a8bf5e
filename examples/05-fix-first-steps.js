let user = 'nobody';

function greet() {
  console.log('hello', user);
}

setTimeout(function loaded() {
  user = 'An';
}, 100);

queueMicrotask(greet);
console.log('loading');

/* lesson
format: 1
chapter: First steps
chapter.vi: Những bước đầu
title: Fix it: hello, nobody
title.vi: Sửa lỗi: chào nhầm người
keywords: exercise, undefined, callback, too early
keywords.vi: bài tập, sửa code, chạy quá sớm
view: simple

question: The user takes 100 ms to load, and the program greets nobody. Change
  it so that it prints `loading` and then `hello An`. The user must still come
  from the timer.
question.vi: Thông tin người dùng mất 100 ms mới tải xong, và chương trình chào
  `nobody`. Hãy sửa để nó in `loading` rồi `hello An`. Tên người dùng vẫn phải
  đến từ timer.
goal: prints loading, hello An
keep: let user = 'nobody'
keep: console.log('hello', user)
keep: setTimeout( … user = 'An' … }, 100)

explanation: A microtask runs later than the script, but sooner than any timer,
  so it cannot wait for one. Code that needs a result belongs in the callback
  that brings the result.
explanation.vi: Microtask chạy sau script nhưng trước mọi timer, nên nó không
  thể chờ timer được. Code cần một kết quả thì phải nằm trong callback mang kết
  quả đó về.

stop: queues setTimeout(
look: outside
caption: `loaded` waits here for 100 ms. Until it runs, `user` is still
  `nobody`.
caption.vi: `loaded` chờ ở đây 100 ms. Chừng nào nó chưa chạy, `user` vẫn là
  `nobody`.

stop: queues queueMicrotask(
look: microtasks
caption: `greet` is put off, but only until the script ends: a microtask never
  waits for a timer.
caption.vi: `greet` được hoãn lại, nhưng chỉ đến khi script chạy xong:
  microtask không bao giờ chờ timer.

stop: prints hello
look: outside
caption: So `greet` reads `user` too soon, while `loaded` is still waiting.
caption.vi: Vì vậy `greet` đọc `user` quá sớm, trong khi `loaded` vẫn còn chờ.

try: Which function knows that the user has arrived? Let that one greet.
try.vi: Hàm nào biết người dùng đã tải xong? Hãy để hàm đó chào.
replace: queueMicrotask(greet);
with:
replace: user = 'An';
with: user = 'An';
  greet();
notice: `loaded` sets the name and then calls `greet`, so the greeting is right
  however long the loading takes.
notice.vi: `loaded` gán tên rồi mới gọi `greet`, nên tải lâu đến đâu thì lời
  chào vẫn đúng.
*/

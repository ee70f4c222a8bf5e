let token = 'none';

async function logIn() {
  token = await Promise.resolve('abc');
}
function send() {
  console.log('token:', token);
}

setTimeout(logIn, 0);
setTimeout(send, 0);

const bothDue = Date.now() + 5;
while (Date.now() < bothDue) {}

/* lesson
format: 1
chapter: Releases and fine print
chapter.vi: Các phiên bản và chuyện bên lề
title: Fix it: broken only on the old server
title.vi: Sửa lỗi: chỉ hỏng trên server cũ
keywords: exercise, Node 10, Node 11, version, compatibility
keywords.vi: bài tập, sửa code, phiên bản, tương thích
runtime: node10

question: This works on Node 24, but the server still runs Node 10, where no
  token is sent. Make it print `token: abc` there too, without upgrading.
question.vi: Code này chạy đúng trên Node 24, nhưng server vẫn dùng Node 10, và
  ở đó không có token nào được gửi. Hãy sửa để ở đó nó cũng in `token: abc`, mà
  không nâng cấp.
goal: prints token: abc
keep: let token = 'none'
keep: token = await Promise.resolve('abc')
keep: console.log('token:', token)

explanation: The code counted on microtasks running between two timers, which
  Node does only since version 11. It was fragile anyway: a login that really
  waits would break it everywhere. If one step needs another, chain it to that
  step’s promise.
explanation.vi: Code này trông vào việc microtask chạy giữa hai timer, điều
  Node chỉ làm từ bản 11. Mà nó vốn đã mong manh: nếu đăng nhập phải chờ thật
  thì ở đâu cũng hỏng. Bước này cần bước kia thì hãy nối nó vào promise của
  bước kia.

stop: finishes setTimeout(logIn
look: microtasks
caption: `logIn` has paused before it sets the token. It needs the microtask
  queue to run before it can go on.
caption.vi: `logIn` tạm dừng khi chưa gán token. Hàng đợi microtask phải chạy
  thì nó mới đi tiếp được.

stop: prints token
look: microtasks
caption: Node 10 runs all the timers of a list first, so `send` goes while that
  microtask still waits.
caption.vi: Node 10 chạy hết các timer trong một danh sách trước, nên `send`
  chạy khi microtask đó vẫn còn chờ.

try: `logIn` returns a promise. Who should wait for it?
try.vi: `logIn` trả về một promise. Ai nên chờ nó?
replace: setTimeout(logIn, 0);
  setTimeout(send, 0);
with: setTimeout(() => logIn().then(send), 0);
notice: `send` now waits for the login itself, so the order is the same on
  every release.
notice.vi: Giờ `send` chờ chính việc đăng nhập, nên thứ tự giống nhau trên mọi
  phiên bản.
*/

const http = require('node:http');
const crypto = require('node:crypto');
const args = ['pw', 'salt', 5e5, 64, 'sha512'];
http.createServer(function handle(req, res) {
  function answer() {
    console.log('answers', req.url);
    res.end('ok');
  }
  if (req.url !== '/login') return answer();
  crypto.pbkdf2Sync(...args);
  answer();
}).listen(3000);

/* lesson
format: 1
chapter: Blocking the loop
chapter.vi: Chặn event loop
title: Fix it: a login that stalls the server
title.vi: Sửa lỗi: đăng nhập làm đứng server
keywords: exercise, pbkdf2Sync, password hash, synchronous API, non-blocking
keywords.vi: bài tập, sửa code, băm mật khẩu, hàm đồng bộ
axis: time
request: GET /login at 100 ms
request: GET /health at 150 ms

question: A login’s password hash holds up the health check. Make `/health`
  answer within 30 ms. The login must still answer after its hash.
question.vi: Việc băm mật khẩu khi đăng nhập bắt health check phải chờ. Hãy sửa
  để `/health` trả lời trong 30 ms. Đăng nhập vẫn phải băm xong mới trả lời.
goal: /health answers within 30 ms
goal: prints answers /health, answers /login
keep: 5e5, 64, 'sha512'
keep: (...args

explanation: A function whose name ends in `Sync` does its work on the loop’s
  own thread. Its twin with a callback hands the same work to the thread pool.
  The login is no faster, but everyone else is served meanwhile.
explanation.vi: Hàm có tên kết thúc bằng `Sync` làm việc ngay trên luồng của
  loop. Bản dùng callback thì giao đúng việc đó cho thread pool. Đăng nhập
  không nhanh hơn, nhưng trong lúc ấy mọi người khác vẫn được phục vụ.

stop: blocks
look: stack
caption: The hash holds the stack for 400 ms. The health check has arrived, and
  the loop cannot get to it.
caption.vi: Phép băm giữ stack suốt 400 ms. Health check đã đến, mà loop không
  tới chỗ nó được.

stop: prints answers /health
look: timeline
caption: It is answered some 350 ms after it was sent, though it had nothing to
  compute.
caption.vi: Nó được trả lời khoảng 350 ms sau khi gửi, dù chẳng có gì phải
  tính.

try: Node has other threads that can hash. Which function uses them?
try.vi: Node có những thread khác băm được. Hàm nào dùng đến chúng?
replace: crypto.pbkdf2Sync(...args);
  answer();
with: crypto.pbkdf2(...args, answer);
notice: `pbkdf2` hashes in the pool and calls `answer` afterwards. The loop is
  free, so the health check overtakes the login.
notice.vi: `pbkdf2` băm trong thread pool rồi mới gọi `answer`. Loop rảnh, nên
  health check vượt lên trước lượt đăng nhập.
*/

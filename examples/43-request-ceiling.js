const http = require('node:http');
const timers = require('node:timers/promises');
let first;
let served = 0;

async function handle(request, response) {
  first ??= Date.now();
  const end = Date.now() + 50;
  while (Date.now() < end) {}
  response.end('ok');
  if (++served < 6) return;
  const slow = Date.now() - first >= 300;
  console.log(slow ? 'fell behind' : 'kept up');
}
http.createServer(handle).listen(3000);

/* lesson
format: 1
chapter: Blocking the loop
chapter.vi: Chặn event loop
title: How many requests a second
title.vi: Mỗi giây được bao nhiêu request
keywords: throughput, requests per second, RPS, latency, load, scaling, cluster
keywords.vi: thông lượng, chịu tải, quá tải, độ trễ
axis: time
request: GET / every 25 ms for 150 ms from 100 ms

question: Each request takes 50 ms of computing, and a new one arrives every 25
  ms. At most how many can this server answer in a second, on a machine with
  eight cores?
question.vi: Mỗi request tốn 50 ms tính toán, và cứ 25 ms lại có một request
  mới. Trên máy tám nhân, server này trả lời được tối đa bao nhiêu request mỗi
  giây?

right: 20
right.vi: 20
because: One thread has 1,000 ms in a second, and each request takes 50 of
  them.
because.vi: Một luồng có 1.000 ms mỗi giây, và mỗi request lấy mất 50 ms.

wrong: 40, as many as arrive
wrong.vi: 40, đến bao nhiêu trả lời bấy nhiêu
because: Node overlaps waiting, not computing. What it cannot serve piles up.
because.vi: Node cho các lần chờ chồng lên nhau, còn tính toán thì không. Phần
  không kịp xử lý sẽ dồn lại.

wrong: 80, with the four threads of the pool
wrong.vi: 80, nhờ bốn thread của thread pool
because: The thread pool does some of Node’s own work, such as reading files.
  It never runs your JavaScript.
because.vi: Thread pool làm một số việc của chính Node, như đọc file. Nó không
  bao giờ chạy JavaScript của bạn.

wrong: 160, with all eight cores
wrong.vi: 160, nhờ cả tám nhân
because: One event loop uses one core. To use more, you must start more
  processes or threads.
because.vi: Một event loop chỉ dùng một nhân. Muốn dùng thêm, bạn phải tạo thêm
  process hoặc thread.

explanation: 20. Divide a second by the time that one request holds the thread,
  and you have the server’s ceiling. Below it, answers are quick. Above it, a
  queue grows for as long as the load lasts, and each request waits longer than
  the one before.
explanation.vi: 20. Lấy một giây chia cho thời gian một request giữ luồng, bạn
  có mức trần của server. Dưới mức đó, trả lời rất nhanh. Trên mức đó, hàng chờ
  cứ dài ra chừng nào còn tải, và request sau phải chờ lâu hơn request trước.

stop: repeats
look: stack
caption: The first request holds the thread for 50 ms. The second has arrived
  meanwhile, and has to wait.
caption.vi: Request đầu giữ luồng 50 ms. Trong lúc đó request thứ hai đã đến và
  phải chờ.

stop: 3rd repeats
look: timeline
caption: Two requests arrive for each one that is answered, so the queue grows.
caption.vi: Cứ trả lời được một request thì có hai request đến, nên hàng chờ
  dài ra.

stop: end
look: timeline
caption: Six requests took 300 ms, which is 20 a second. Each waited longer
  than the one before.
caption.vi: Sáu request mất 300 ms, tức 20 request mỗi giây. Request sau chờ
  lâu hơn request trước.

try: Spend the 50 ms waiting, as for a database, and not computing.
try.vi: Dùng 50 ms đó để chờ, như chờ cơ sở dữ liệu, thay vì tính toán.
replace: const end = Date.now() + 50;
  while (Date.now() < end) {}
with: await timers.setTimeout(50);
notice: Each answer takes about 50 ms, and no queue forms. Waiting does not
  hold the thread, so it does not count towards the ceiling.
notice.vi: Mỗi câu trả lời mất khoảng 50 ms, và không có hàng chờ nào. Chờ thì
  không giữ luồng, nên không bị tính vào mức trần.
*/

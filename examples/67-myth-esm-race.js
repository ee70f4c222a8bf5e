setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));

/* lesson
format: 1
chapter: Myths
chapter.vi: Những lầm tưởng
title: Myth: “At top level it is always a race”
title.vi: Lầm tưởng: “Ở cấp ngoài cùng thì luôn là race”
keywords: ESM, mjs, setTimeout vs setImmediate, module loader
keywords.vi: module ES, nạp module
runtime: node18
module: esm

question: These two lines are the best-known race in Node. Here they are an ES
  module on Node 18. Which is printed first?
question.vi: Hai dòng này là race nổi tiếng nhất của Node. Ở đây chúng là một
  ES module trên Node 18. Dòng nào được in trước?

right: Always `immediate`
right.vi: Luôn là `immediate`

wrong: Always `timeout`
wrong.vi: Luôn là `timeout`
because: The time spent loading does not help the timer: it is set afterwards,
  and check is the next phase.
because.vi: Thời gian nạp module không giúp gì cho timer: nó được đặt sau đó,
  và phase kế tiếp là check.

wrong: Either of them
wrong.vi: Dòng nào cũng có thể
because: It is a race when the code runs before the loop starts. On Node 18 a
  module’s body runs inside poll.
because.vi: Chỉ là race khi code chạy trước lúc event loop khởi động. Trên Node
  18, phần thân module chạy bên trong poll.

explanation: `immediate` always wins. Node 18 reads a module through the thread
  pool, so the loop is already turning, and the module’s body runs inside poll.
  From poll, check comes before timers.
explanation.vi: `immediate` luôn thắng. Node 18 đọc module qua thread pool, nên
  event loop đã quay từ trước, và phần thân module chạy bên trong poll. Từ poll
  thì tới check trước rồi mới tới timers.

stop: start
look: loop
caption: Node 18 reads the module’s file on the thread pool, so the loop has to
  turn before any of your code runs.
caption.vi: Node 18 đọc file module trên thread pool, nên event loop phải quay
  trước khi code của bạn được chạy.

stop: queues setImmediate(
look: loop
caption: The last step of the reading came back in poll, so the two lines run
  there, as in an I/O callback.
caption.vi: Bước đọc cuối cùng trả về ở poll, nên hai dòng này chạy tại đó, như
  trong một callback I/O.

stop: starts setImmediate(
look: check
caption: From poll, check always comes before timers. The clock has no say.
caption.vi: Từ poll, check luôn đến trước timers. Đồng hồ không có vai trò gì.

try: Run the same module on today’s Node.
try.vi: Chạy chính module này trên Node hiện nay.
try-runtime: node
notice: Now it is a race. The file is read synchronously, and its body runs
  before the loop starts.
notice.vi: Giờ thì đúng là race. File được đọc đồng bộ, và phần thân module
  chạy trước khi event loop khởi động.
*/

setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));

/* lesson
format: 1
chapter: Myths
chapter.vi: Những lầm tưởng
title: Myth: “At top level it is always a race”
title.vi: Lầm tưởng: “Ở cấp ngoài cùng thì luôn là race”
runtime: node18
module: esm

question: These two lines are the best-known race in Node. Here they are an ES
  module on Node 18. How many orders can they print?
question.vi: Hai dòng này là race nổi tiếng nhất của Node. Ở đây chúng là một
  ES module trên Node 18. Có thể có bao nhiêu thứ tự?

explanation: One: `immediate` always wins. Node 18 reads a module through the
  thread pool, so the loop is already turning, and the module’s body runs
  inside poll. From poll, check comes before timers.
explanation.vi: Chỉ một: `immediate` luôn thắng. Node 18 đọc module qua thread
  pool, nên event loop đã quay từ trước, và phần thân module chạy bên trong
  poll. Từ poll thì tới check trước rồi mới tới timers.

try: Run the same module on today’s Node.
try.vi: Chạy chính module này trên Node hiện nay.
try-runtime: node
notice: Now it is a race. The file is read synchronously, and its body runs
  before the loop starts.
notice.vi: Giờ thì đúng là race. File được đọc đồng bộ, và phần thân module
  chạy trước khi event loop khởi động.
*/

let ticks = 0;

function spin() {
  ticks += 1;
  if (ticks < 5000) process.nextTick(spin);
}

setImmediate(function report() {
  console.log('ticks so far:', ticks);
});

spin();

/* lesson
format: 1
chapter: Myths
chapter.vi: Những lầm tưởng
title: Myth: “nextTick stops after 1,000”
title.vi: Lầm tưởng: “nextTick dừng sau 1.000 lần”

question: Some say that Node lets the loop turn after 1,000 nextTick callbacks
  in a row. What number does `report` print?
question.vi: Có người nói cứ sau 1.000 callback nextTick liên tiếp thì Node
  cho event loop quay tiếp. `report` in ra số mấy?

explanation: 5000. There is no limit, and nothing protects the loop from a
  queue that keeps refilling. Very old versions had one,
  `process.maxTickDepth`. It went in Node 0.12, but lives on in articles.
explanation.vi: 5000. Không có giới hạn nào, và chẳng có gì bảo vệ event loop
  trước một hàng đợi cứ được nạp thêm mãi. Các bản rất cũ từng có
  `process.maxTickDepth`. Nó bị bỏ từ Node 0.12, nhưng vẫn sống trong các bài
  viết.

try: Perhaps microtasks have a limit?
try.vi: Biết đâu microtask thì có giới hạn?
replace: process.nextTick(spin)
with: queueMicrotask(spin)
notice: 5000 again. Neither queue has one.
notice.vi: Vẫn là 5000. Cả hai hàng đợi đều không có giới hạn.
*/

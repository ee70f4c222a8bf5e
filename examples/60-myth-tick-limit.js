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
keywords: maxTickDepth, nextTick limit, 1000, starvation
keywords.vi: giới hạn nextTick, bỏ đói

question: Some say that Node lets the loop turn after 1,000 nextTick callbacks
  in a row. What number does `report` print?
question.vi: Có người nói cứ sau 1.000 callback nextTick liên tiếp thì Node
  cho event loop quay tiếp. `report` in ra số mấy?

wrong: 1
wrong.vi: 1
because: The loop gets no turn between two nextTick callbacks. That queue is
  emptied first, newcomers included.
because.vi: Event loop không có lượt giữa hai callback nextTick. Hàng đợi đó
  được chạy hết trước, kể cả callback mới vào.

wrong: About 1000
wrong.vi: Khoảng 1000
because: That limit went in Node 0.12. Nothing counts the callbacks now.
because.vi: Giới hạn đó đã bị bỏ từ Node 0.12. Giờ không còn gì đếm các
  callback nữa.

right: 5000
right.vi: 5000

explanation: 5000. There is no limit, and nothing protects the loop from a
  queue that keeps refilling. Very old versions had one,
  `process.maxTickDepth`. It went in Node 0.12, but lives on in articles.
explanation.vi: 5000. Không có giới hạn nào, và chẳng có gì bảo vệ event loop
  trước một hàng đợi cứ được nạp thêm mãi. Các bản rất cũ từng có
  `process.maxTickDepth`. Nó bị bỏ từ Node 0.12, nhưng vẫn sống trong các bài
  viết.

stop: queues setImmediate(
look: check
caption: `report` waits in check. It will show how far `spin` had got when the
  loop first turned.
caption.vi: `report` chờ ở check. Nó sẽ cho biết `spin` đã chạy tới đâu khi
  event loop quay lần đầu.

stop: 2nd queues process.nextTick(
look: next-tick
caption: Each `spin` queues the next, so this queue is never empty when Node
  looks.
caption.vi: Mỗi `spin` lại xếp thêm một cái, nên lần nào Node nhìn vào hàng đợi
  này cũng chưa rỗng.

stop: repeats
look: check
caption: Thousands have run in a row, far past 1,000, and `report` has not had
  a turn.
caption.vi: Hàng nghìn callback đã chạy liên tiếp, vượt xa 1.000, mà `report`
  vẫn chưa tới lượt.

stop: prints ticks so far
look: console
caption: The loop turned only because `spin` stopped by itself.
caption.vi: Event loop quay được chỉ vì `spin` tự dừng.

try: Perhaps microtasks have a limit?
try.vi: Biết đâu microtask thì có giới hạn?
replace: process.nextTick(spin)
with: queueMicrotask(spin)
notice: 5000 again. Neither queue has one.
notice.vi: Vẫn là 5000. Cả hai hàng đợi đều không có giới hạn.
*/

async function main() {
  await Promise.resolve();
  console.log('after await');
}

main();

Promise.resolve()
  .then(() => console.log('turn 1'))
  .then(() => console.log('turn 2'))
  .then(() => console.log('turn 3'));

/* lesson
format: 1
chapter: Releases and fine print
chapter.vi: Các phiên bản và chuyện bên lề
title: await on Node 10
title.vi: await trên Node 10
keywords: V8, three ticks, await optimization, async1 async2 puzzle, old Node
keywords.vi: phiên bản cũ, câu đố await
runtime: node10

question: The chain counts turns of the microtask queue. On Node 10, in which
  order do the four lines print?
question.vi: Chuỗi `then` đếm từng lượt của hàng đợi microtask. Trên Node 10,
  bốn dòng được in ra theo thứ tự nào?
ask: order

explanation: `after await` follows turn 2. `await` used to wrap whatever it was
  given in a new promise, and making one promise follow another costs two more
  microtasks. The language has since changed: a native promise is awaited as it
  is.
explanation.vi: `after await` đứng sau lượt 2. Trước đây `await` luôn bọc giá
  trị nhận được vào một promise mới, mà để promise này đi theo promise kia thì
  tốn thêm hai microtask. Về sau ngôn ngữ đã đổi: promise có sẵn được `await`
  trực tiếp.

stop: queues await Promise
look: microtasks
caption: The promise is ready, but Node 10 wraps it in a new one. What is
  queued is a job to link the two, not the rest of `main`.
caption.vi: Promise đã có kết quả, nhưng Node 10 bọc nó vào một promise mới.
  Thứ vào hàng là việc nối hai promise, chưa phải phần còn lại của `main`.

stop: 2nd queues await Promise
look: microtasks
caption: That job queues a second, behind `turn 1`, to copy the value across.
caption.vi: Việc đó xếp thêm việc thứ hai, đứng sau `turn 1`, để chép giá trị
  sang.

stop: 3rd queues await Promise
look: microtasks
caption: Only the third microtask is the rest of `main`, and `turn 2` is ahead
  of it.
caption.vi: Tới microtask thứ ba mới là phần còn lại của `main`, mà `turn 2` đã
  đứng trước.

stop: prints after await
look: console
caption: One `await` has cost three turns.
caption.vi: Một lần `await` đã tốn ba lượt.

try: Run it on today’s Node.
try.vi: Chạy trên Node hiện nay.
try-runtime: node
notice: `after await` is first: one microtask instead of three. That is why a
  well-known puzzle has two answers on the web.
notice.vi: `after await` đứng đầu: một microtask thay vì ba. Vì vậy mà cùng
  một câu đố quen thuộc lại có hai đáp án trên mạng.
*/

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
runtime: node10

question: The chain counts turns of the microtask queue. On Node 10, where
  does `after await` come?
question.vi: Chuỗi `then` đếm từng lượt của hàng đợi microtask. Trên Node 10,
  `after await` đứng ở đâu?

explanation: After turn 2. `await` used to wrap whatever it was given in a new
  promise, and making one promise follow another costs two more microtasks.
  The language has since changed: a native promise is awaited as it is.
explanation.vi: Sau lượt 2. Trước đây `await` luôn bọc giá trị nhận được vào
  một promise mới, mà để promise này đi theo promise kia thì tốn thêm hai
  microtask. Về sau ngôn ngữ đã đổi: promise có sẵn được `await` trực tiếp.

try: Run it on today’s Node.
try.vi: Chạy trên Node hiện nay.
try-runtime: node
notice: `after await` is first: one microtask instead of three. That is why a
  well-known puzzle has two answers on the web.
notice.vi: `after await` đứng đầu: một microtask thay vì ba. Vì vậy mà cùng
  một câu đố quen thuộc lại có hai đáp án trên mạng.
*/

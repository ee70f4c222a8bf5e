function alarm(name) {
  console.log('timer', name);
  Promise.resolve().then(function after() {
    console.log('then', name);
  });
}

setTimeout(alarm, 0, 'A');
setTimeout(alarm, 0, 'B');

const bothDue = Date.now() + 5;
while (Date.now() < bothDue) {}

/* lesson
format: 1
chapter: Releases and fine print
chapter.vi: Các phiên bản và chuyện bên lề
title: Two timers on Node 10
title.vi: Hai timer trên Node 10
keywords: Node 11 change, old Node, versions, drain
keywords.vi: phiên bản cũ, xả microtask
runtime: node10

question: This runs on Node 10, from 2018. Two timers are due together, and
  each queues a microtask. In which order do the four lines print?
question.vi: Chương trình này chạy trên Node 10, ra đời năm 2018. Hai timer
  cùng đến hạn, mỗi cái xếp một microtask. Bốn dòng được in ra theo thứ tự nào?
ask: order

explanation: Both timers, then both microtasks. Node 10 ran a whole list of
  timers before it looked at the short queues. Node 11 changed that to match
  browsers, so older articles and interview answers give an order that you no
  longer see.
explanation.vi: Hai timer trước, hai microtask sau. Node 10 chạy hết cả một
  danh sách timer rồi mới ngó tới các hàng đợi ngắn. Node 11 đổi lại cho giống
  trình duyệt, nên các bài viết và đáp án phỏng vấn cũ đưa ra một thứ tự mà
  nay bạn không còn gặp.

stop: enters timers
look: timers
caption: Both timers are due. They have the same delay, so Node keeps them in
  one list.
caption.vi: Cả hai timer đều đến hạn. Chúng có cùng độ trễ nên Node giữ chung
  trong một danh sách.

stop: starts setTimeout(alarm, 0, 'B')
look: microtasks
caption: A microtask is waiting, and today it would run now. Node 10 goes
  straight on to the next timer of the list.
caption.vi: Có một microtask đang chờ, và Node ngày nay sẽ chạy nó ngay. Node
  10 thì đi thẳng tới timer kế tiếp trong danh sách.

stop: starts Promise.resolve()
look: microtasks
caption: Only when the list is finished do both microtasks run.
caption.vi: Hết danh sách rồi hai microtask mới được chạy.

try: Run it on today’s Node.
try.vi: Chạy trên Node hiện nay.
try-runtime: node
notice: Each microtask now follows its own timer: the short queues are emptied
  after every callback.
notice.vi: Giờ mỗi microtask chạy ngay sau timer của nó: các hàng đợi ngắn
  được chạy hết sau từng callback.
*/

function work(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}

setTimeout(() => console.log('A'), 10);
setTimeout(() => console.log('B'), 50);
work(100);
setTimeout(() => console.log('C'), 10);
work(100);

/* lesson
format: 1
chapter: Releases and fine print
chapter.vi: Các phiên bản và chuyện bên lề
title: Three overdue timers
title.vi: Ba timer cùng quá hạn
keywords: timer list, linked list, priority queue, binary heap, timer order
keywords.vi: danh sách liên kết, hàng đợi ưu tiên, thứ tự timer

question: A is due at 10 ms, B at 50 ms and C at 110 ms. The loop starts at
  200 ms. In what order do they run?
question.vi: A đến hạn lúc 10 ms, B lúc 50 ms, C lúc 110 ms. Tới 200 ms event
  loop mới khởi động. Chúng chạy theo thứ tự nào?
ask: order

explanation: A, C, B. Node keeps one list of timers for each delay, and A and
  C share the 10 ms list. It takes the list that is due first, and runs
  everything due in it before it moves to the next list.
explanation.vi: A, C, B. Node giữ một danh sách timer cho mỗi độ trễ, và A với
  C nằm chung danh sách 10 ms. Node lấy danh sách đến hạn sớm nhất, chạy hết
  các timer đã đến hạn trong đó, rồi mới sang danh sách kế tiếp.

stop: queues console.log('C')
look: timers
caption: C has the same delay as A, so it joins A’s list. B is in a list of its
  own.
caption.vi: C có cùng độ trễ với A nên vào chung danh sách của A. B nằm ở danh
  sách riêng.

stop: enters timers
look: timers
caption: All three are overdue. Node picks a list, not a timer, and the 10 ms
  list was due first.
caption.vi: Cả ba đều quá hạn. Node chọn danh sách chứ không chọn từng timer,
  và danh sách 10 ms đến hạn trước.

stop: starts console.log('C')
look: timers
caption: Node runs all that is due in that list, so C overtakes B, which was
  due 60 ms earlier.
caption.vi: Node chạy hết những gì đã đến hạn trong danh sách đó, nên C vượt B
  dù B đến hạn sớm hơn 60 ms.

try: Give C a delay of 11 ms.
try.vi: Đổi độ trễ của C thành 11 ms.
replace: ('C'), 10
with: ('C'), 11
notice: C gets a list of its own, and the three run in the order in which they
  fell due.
notice.vi: C có danh sách riêng, và ba timer chạy đúng theo thứ tự đến hạn.
*/

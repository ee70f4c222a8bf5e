const spin = () => setImmediate(spin);
spin();

function measure(ms) {
  const start = performance.now();
  setTimeout(function fired() {
    const took = performance.now() - start;
    if (took >= ms) return measure(ms);
    console.log('early for', ms, 'ms');
    process.exit();
  }, ms);
}

measure(1);

/* lesson
format: 1
chapter: Myths
chapter.vi: Những lầm tưởng
title: Myth: “A timer is never early”
title.vi: Lầm tưởng: “Timer không bao giờ chạy sớm”

question: This program keeps the loop awake, and sets 1 ms timers until one
  fires in less than 1 ms. Does it ever end?
question.vi: Chương trình này giữ cho event loop luôn thức, và cứ đặt timer 1
  ms cho tới khi có một cái chạy sớm hơn 1 ms. Nó có bao giờ kết thúc không?

explanation: Yes, and soon. The timers’ clock counts whole milliseconds. A
  timer set at 7.9 ms is noted as set at 7, so it is due at 8, a tenth of a
  millisecond later. A loop that is awake notices straight away.
explanation.vi: Có, mà còn rất nhanh. Đồng hồ của timer chỉ đếm mili giây
  nguyên. Timer đặt lúc 7,9 ms được ghi là đặt lúc 7, nên đến hạn lúc 8, tức
  chỉ 0,1 ms sau đó. Event loop đang thức sẽ nhận ra ngay.

try: Is a longer timer safe? Try 5 ms.
try.vi: Timer dài hơn thì có an toàn không? Thử 5 ms.
replace: measure(1);
with: measure(5);
notice: It is early too, by less than a millisecond. Never use a timer as
  proof that its time has passed.
notice.vi: Nó cũng chạy sớm, dù chưa tới một mili giây. Đừng coi timer là bằng
  chứng rằng đã đủ thời gian.
*/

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
keywords: timer precision, timer resolution, monotonic clock, performance.now,
  hrtime, rounding
keywords.vi: độ chính xác, làm tròn, đồng hồ

question: This program keeps the loop awake, and sets 1 ms timers until one
  fires in less than 1 ms. Does it ever end?
question.vi: Chương trình này giữ cho event loop luôn thức, và cứ đặt timer 1
  ms cho tới khi có một cái chạy sớm hơn 1 ms. Nó có bao giờ kết thúc không?

wrong: No: a delay is a guaranteed minimum
wrong.vi: Không: độ trễ là mức tối thiểu được bảo đảm
because: It is a minimum only by the timers’ own clock, which drops fractions
  of a millisecond.
because.vi: Nó chỉ là tối thiểu theo đồng hồ của timer, mà đồng hồ này bỏ phần
  lẻ của mili giây.

right: Yes, within moments
right.vi: Có, chỉ trong chốc lát

wrong: No: the immediates starve the timer
wrong.vi: Không: các immediate bỏ đói timer
because: Each immediate waits for the next iteration, so the loop passes the
  timers every time.
because.vi: Mỗi immediate phải chờ vòng kế tiếp, nên lần nào event loop cũng đi
  qua timers.

wrong: Only if somebody changes the system’s clock
wrong.vi: Chỉ khi có người chỉnh giờ hệ thống
because: Timers and `performance.now` both use a steady clock, which setting
  the time does not move.
because.vi: Timer và `performance.now` đều dùng đồng hồ chạy đều, không bị ảnh
  hưởng khi chỉnh giờ.

explanation: Yes, and soon. The timers’ clock counts whole milliseconds. A
  timer set at 7.9 ms is noted as set at 7, so it is due at 8, a tenth of a
  millisecond later. A loop that is awake notices straight away.
explanation.vi: Có, mà còn rất nhanh. Đồng hồ của timer chỉ đếm mili giây
  nguyên. Timer đặt lúc 7,9 ms được ghi là đặt lúc 7, nên đến hạn lúc 8, tức
  chỉ 0,1 ms sau đó. Event loop đang thức sẽ nhận ra ngay.

stop: queues setTimeout(
look: timers
caption: The timer is set partway through a millisecond, but its clock notes
  only the whole number.
caption.vi: Timer được đặt vào giữa một mili giây, nhưng đồng hồ của nó chỉ ghi
  phần nguyên.

stop: 2nd enters timers
look: loop
caption: The immediates keep poll from sleeping, so the loop looks at the
  timers again and again.
caption.vi: Các immediate không cho poll ngủ, nên event loop cứ xem đi xem lại
  các timer.

stop: prints early
look: console
caption: The clock reached the next whole number, so the timer was due, though
  less than 1 ms had passed.
caption.vi: Đồng hồ đã sang số nguyên kế tiếp nên timer đến hạn, dù chưa trôi
  qua đủ 1 ms.

try: Is a longer timer safe? Try 5 ms.
try.vi: Timer dài hơn thì có an toàn không? Thử 5 ms.
replace: measure(1);
with: measure(5);
notice: It is early too, by less than a millisecond. Never use a timer as
  proof that its time has passed.
notice.vi: Nó cũng chạy sớm, dù chưa tới một mili giây. Đừng coi timer là bằng
  chứng rằng đã đủ thời gian.
*/

const huge = 2 ** 32 + 300;

setTimeout(() => console.log('huge'), huge);
setTimeout(() => console.log('200 ms'), 200);
setTimeout(() => console.log('400 ms'), 400);

/* lesson
format: 1
chapter: Releases and fine print
chapter.vi: Các phiên bản và chuyện bên lề
title: Myth: “A delay that overflows is 0”
title.vi: Lầm tưởng: “Độ trễ bị tràn sẽ thành 0”
keywords: 32-bit overflow, wrap around, maximum delay
keywords.vi: tràn số, độ trễ tối đa
runtime: browser

question: `huge` is nearly 50 days, too much for 32 bits. Browsers are said to
  treat that as 0. In which order do the three lines print?
question.vi: `huge` dài gần 50 ngày, quá sức chứa của 32 bit. Người ta bảo
  trình duyệt sẽ coi nó là 0. Ba dòng được in ra theo thứ tự nào?
ask: order

explanation: `huge` is in the middle, after 300 ms. A browser keeps only the
  lowest 32 bits of a delay, so the number wraps round like an odometer. What
  is left counts as 0 only if it comes out negative, as 30 days does.
explanation.vi: `huge` đứng giữa, sau 300 ms. Trình duyệt chỉ giữ 32 bit thấp
  của độ trễ, nên con số quay vòng như công-tơ-mét. Phần còn lại chỉ bị coi là
  0 khi nó ra số âm, như trường hợp 30 ngày.

stop: queues console.log('huge')
look: web-apis
caption: A delay of 0 would go straight to the task queue. This one waits: its
  lowest 32 bits say 300.
caption.vi: Độ trễ 0 thì sẽ vào thẳng hàng đợi task. Timer này lại chờ: 32 bit
  thấp của nó là 300.

stop: prints 200 ms
look: web-apis
caption: The 200 ms timer has run, and `huge` still waits. So it was not 0.
caption.vi: Timer 200 ms đã chạy mà `huge` vẫn chờ. Vậy nó không phải là 0.

stop: prints huge
look: timeline
caption: Nor is it 50 days: it runs at 300 ms, which is what was left after the
  wrap.
caption.vi: Cũng không phải 50 ngày: nó chạy lúc 300 ms, đúng phần còn lại sau
  khi quay vòng.

try: Try 30 days.
try.vi: Thử với 30 ngày.
replace: 2 ** 32 + 300
with: 30 * 24 * 60 * 60 * 1000
notice: This one wraps to a negative number, and runs at once. That is the
  case from which the myth grew.
notice.vi: Số này quay vòng thành số âm nên chạy ngay. Lầm tưởng kia bắt nguồn
  chính từ trường hợp này.
*/

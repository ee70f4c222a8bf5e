let elapsed = 0;

const timer = setInterval(function tick() {
  elapsed += 200;
}, 200);

setTimeout(function finish() {
  clearInterval(timer);
  const seconds = Math.floor(elapsed / 1000);
  console.log(seconds, 's');
}, 3300);

/* lesson
format: 1
chapter: In the browser
chapter.vi: Trong trình duyệt
title: Fix it: a stopwatch that loses time
title.vi: Sửa lỗi: đồng hồ bấm giờ chạy chậm
keywords: exercise, countdown, setInterval drift, background tab, throttling
keywords.vi: bài tập, sửa code, đếm ngược, tab ẩn, lệch giờ
runtime: browser
hide: 2 s
axis: time

question: This stopwatch runs for just over three seconds. The user spends two
  of them in another tab, and it shows too little. Make it print `3 s`, whether
  or not the user leaves.
question.vi: Đồng hồ này chạy hơn ba giây một chút. Người dùng ở tab khác mất
  hai giây, và nó báo thiếu. Hãy sửa để nó in `3 s`, dù người dùng có rời đi
  hay không.
goal: prints 3 s
keep: Math.floor(elapsed / 1000)
keep: console.log(seconds, 's')
keep: }, 3300)

explanation: Counting ticks trusts every one to come on time. A hidden tab gets
  one a second, a busy page skips some, and none is made up later. Let the
  timer say when to look, and let the clock say how much time has passed.
explanation.vi: Đếm nhịp tức là tin rằng nhịp nào cũng đến đúng giờ. Tab ẩn mỗi
  giây chỉ có một nhịp, trang bận thì bỏ nhịp, và không nhịp nào được bù lại.
  Hãy để timer nhắc lúc nào cần xem, còn đồng hồ cho biết đã qua bao lâu.

stop: 6th queues const timer
look: web-apis
caption: The tab is hidden, so this tick is held back. When it runs, it will
  still add only 200.
caption.vi: Tab đang ẩn nên nhịp này bị giữ lại. Đến khi chạy, nó vẫn chỉ cộng
  200.

stop: prints 1 s
look: timeline
caption: The ticks that the hidden tab missed were never made up, so their time
  was never counted.
caption.vi: Những nhịp bị lỡ khi tab ẩn không được bù lại, nên khoảng thời gian
  đó không được tính.

try: What keeps time even while no callback runs?
try.vi: Cái gì vẫn đếm giờ ngay cả khi không có callback nào chạy?
replace: let elapsed = 0;
with: const start = Date.now();
  let elapsed = 0;
replace: elapsed += 200;
with: elapsed = Date.now() - start;
notice: Each tick now reads the clock, so a late tick is still a right one.
notice.vi: Giờ mỗi nhịp đều xem đồng hồ, nên nhịp có đến muộn thì số vẫn đúng.
*/

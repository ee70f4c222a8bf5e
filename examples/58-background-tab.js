let ticks = 0;
let last = 0;

function tick() {
  const gap = Date.now() - last;
  last = Date.now();
  if (++ticks < 4) return setTimeout(tick, 200);
  console.log((gap / 1000).toFixed(1), 's');
}
setTimeout(tick, 200);

document.onvisibilitychange = function tell() {
  console.log(document.visibilityState);
};

/* lesson
format: 1
chapter: In the browser
chapter.vi: Trong trình duyệt
title: Timers in a background tab
title.vi: Timer trong tab chạy nền
keywords: throttling, hidden tab, inactive tab, visibilitychange, Page
  Visibility
keywords.vi: tab ẩn, tab không hoạt động, bóp timer, tiết kiệm pin
runtime: browser
hide: 3 s
axis: time

question: A timer ticks every 200 ms. After half a second, the user goes to
  another tab for three seconds. How long is the gap between the third tick and
  the fourth?
question.vi: Một timer chạy mỗi 200 ms. Sau nửa giây, người dùng sang tab khác
  trong ba giây. Khoảng cách giữa nhịp thứ ba và nhịp thứ tư là bao lâu?

wrong: 0.2 s, as the code asks
wrong.vi: 0,2 giây, đúng như code yêu cầu
because: A delay is only the least that a timer waits. In a hidden tab the
  browser adds to it, even with a free thread.
because.vi: Độ trễ chỉ là thời gian chờ tối thiểu. Trong tab ẩn, trình duyệt
  bắt chờ thêm, kể cả khi luồng đang rảnh.

right: 1 s
right.vi: 1 giây
because: A hidden tab’s timers are woken once a second.
because.vi: Timer của tab ẩn mỗi giây chỉ được đánh thức một lần.

wrong: About 3 s, until the user is back
wrong.vi: Khoảng 3 giây, đến khi người dùng quay lại
because: That is true of `requestAnimationFrame`. Timers slow down, but they do
  not stop.
because.vi: Điều đó đúng với `requestAnimationFrame`. Timer chậm lại chứ không
  dừng.

wrong: None: the missed ticks run together
wrong.vi: Bằng 0: các nhịp bị lỡ chạy dồn một lượt
because: Nothing is saved up. The fourth timer is not even set until the third
  has run.
because.vi: Không có gì được để dành. Nhịp thứ ba chạy rồi thì timer thứ tư mới
  được đặt.

explanation: One second. To save power, Chromium throttles a hidden tab: it
  wakes its timers only once a second, and after some minutes may do so only
  once a minute. The tab gets no frames at all. So read the clock to tell the
  time, and never count ticks.
explanation.vi: Một giây. Để tiết kiệm pin, Chromium hãm tab ẩn lại: mỗi giây
  chỉ đánh thức timer một lần, và sau vài phút có thể chỉ còn mỗi phút một lần.
  Tab cũng không có frame nào. Vậy muốn biết giờ thì hãy xem đồng hồ, đừng đếm
  nhịp.

stop: prints hidden
look: web-apis
caption: Two ticks came on time. Now the user leaves, with the third tick still
  counting down.
caption.vi: Hai nhịp đã đến đúng giờ. Giờ người dùng rời đi, trong khi nhịp thứ
  ba còn đang đếm ngược.

stop: 6th queues function tick
look: web-apis
caption: The third tick is due and the thread is free, but the browser keeps it
  back for the tab’s next wake-up.
caption.vi: Nhịp thứ ba đã đến hạn và luồng đang rảnh, nhưng trình duyệt giữ nó
  lại đến lần đánh thức tab kế tiếp.

stop: 9th queues function tick
look: web-apis
caption: The fourth is due 200 ms after that wake-up, and must wait 800 ms more
  for the next.
caption.vi: Nhịp thứ tư đến hạn 200 ms sau lần đánh thức đó, và phải chờ thêm
  800 ms tới lần sau.

stop: prints 1.0
look: timeline
caption: Wake-ups are a second apart, so that is the gap, although the code
  asked for 200 ms.
caption.vi: Các lần đánh thức cách nhau một giây, nên khoảng cách là vậy, dù
  code chỉ xin 200 ms.

try: Let the user stay on the tab.
try.vi: Cho người dùng ở lại tab.
try-hide: 0 s
notice: The same code keeps its 200 ms. That is why such bugs hide from the
  person who is watching the page.
notice.vi: Vẫn code đó mà giữ đúng 200 ms. Vì thế ai đang nhìn vào trang sẽ
  không bao giờ thấy loại lỗi này.
*/

setTimeout(function last() {
  console.log('timeout');
  setImmediate(function extra() {
    console.log('immediate');
  }).unref();
}, 100);

process.on('exit', () => console.log('exit'));

/* lesson
format: 1
chapter: Releases and fine print
chapter.vi: Các phiên bản và chuyện bên lề
title: Myth: “Moving the timers changed nothing”
title.vi: Lầm tưởng: “Dời phase timers chẳng đổi gì”
keywords: libuv 1.45, Node 20, uv_run, timers after poll
keywords.vi: timers ở đầu hay cuối vòng

question: Node 20 moved the timers from the start of an iteration to its end. A
  circle has no start, some say, so no program can tell. Does the unref’d
  `extra` run?
question.vi: Node 20 dời phase timers từ đầu vòng xuống cuối vòng. Có người bảo
  vòng tròn thì đâu có điểm đầu, nên chẳng có gì khác. Immediate `extra` đã
  `unref` có chạy không?

wrong: Yes, on Node 18 and today
wrong.vi: Có, cả trên Node 18 lẫn hiện nay
because: Today the loop asks whether it is alive straight after the timers, and
  `extra` does not count.
because.vi: Hiện nay event loop hỏi mình còn sống không ngay sau timers, mà
  `extra` thì không được tính.

right: On Node 18, but not today
right.vi: Có trên Node 18, hiện nay thì không

wrong: Today, but not on Node 18
wrong.vi: Hiện nay thì có, trên Node 18 thì không
because: It is the other way round. On Node 18 the timers opened the iteration,
  so its check was still to come.
because.vi: Ngược lại mới đúng. Trên Node 18, timers mở đầu vòng, nên check của
  vòng đó vẫn còn ở phía trước.

wrong: No: an unref’d immediate never runs
wrong.vi: Không: immediate đã `unref` không bao giờ chạy
because: `unref` cancels nothing. The immediate runs if the loop reaches check
  anyway.
because.vi: `unref` không hủy gì cả. Immediate vẫn chạy nếu đằng nào event loop
  cũng tới check.

explanation: Not today. Between iterations the loop asks whether anything
  keeps it alive, and that question now comes straight after the timers. An
  unref’d immediate does not count, so the process ends before check.
explanation.vi: Với Node hiện nay thì không. Giữa hai vòng, event loop hỏi xem
  còn gì giữ nó sống không, và câu hỏi đó giờ nằm ngay sau timers. Immediate
  đã `unref` thì không được tính, nên process kết thúc trước khi tới check.

stop: starts setTimeout(
look: timers
caption: `last` runs in timers, which today is the final phase of an iteration.
caption.vi: `last` chạy ở timers, mà hiện nay là phase cuối của một vòng.

stop: reaches }).unref()
look: check
caption: `extra` waits in check, but is no reason for the loop to begin another
  iteration.
caption.vi: `extra` chờ ở check, nhưng không phải là lý do để event loop bắt
  đầu thêm một vòng.

stop: prints exit
look: check
caption: The iteration has ended with nothing to keep the loop alive. Node
  exits, and `extra` is left behind.
caption.vi: Vòng đã hết mà không còn gì giữ event loop sống. Node thoát, bỏ lại
  `extra`.

try: Run it on Node 18, from before the move.
try.vi: Chạy trên Node 18, khi phase timers chưa bị dời.
try-runtime: node18
notice: `immediate` appears. The timers opened the iteration, so check came
  before the question.
notice.vi: `immediate` xuất hiện. Hồi đó timers mở đầu vòng lặp, nên check
  diễn ra trước câu hỏi kia.
*/

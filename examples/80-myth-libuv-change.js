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

question: Node 20 moved the timers from the start of an iteration to its end.
  A circle has no start, some say, so no program can tell. Does `extra` run?
question.vi: Node 20 dời phase timers từ đầu vòng xuống cuối vòng. Có người
  bảo vòng tròn thì đâu có điểm đầu, nên chẳng có gì khác. `extra` có chạy
  không?

explanation: Not today. Between iterations the loop asks whether anything
  keeps it alive, and that question now comes straight after the timers. An
  unref’d immediate does not count, so the process ends before check.
explanation.vi: Với Node hiện nay thì không. Giữa hai vòng, event loop hỏi xem
  còn gì giữ nó sống không, và câu hỏi đó giờ nằm ngay sau timers. Immediate
  đã `unref` thì không được tính, nên process kết thúc trước khi tới check.

try: Run it on Node 18, from before the move.
try.vi: Chạy trên Node 18, khi phase timers chưa bị dời.
try-runtime: node18
notice: `immediate` appears. The timers opened the iteration, so check came
  before the question.
notice.vi: `immediate` xuất hiện. Hồi đó timers mở đầu vòng lặp, nên check
  diễn ra trước câu hỏi kia.
*/

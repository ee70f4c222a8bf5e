let state = 'draft';

function report() {
  console.log('file is', state);
}

setTimeout(function save() {
  state = 'saved';
}, 0);
setImmediate(report);

/* lesson
format: 1
chapter: The phases
chapter.vi: Các phase
title: Fix it: right only sometimes
title.vi: Sửa lỗi: lúc đúng lúc sai
keywords: exercise, race condition, flaky, setImmediate, setTimeout 0
keywords.vi: bài tập, sửa code, tranh chấp, chập chờn

question: On some runs this reports a file that is not saved yet. Make it print
  `file is saved` on every run. `save` must stay in its timer.
question.vi: Có những lần chạy, chương trình báo cáo khi file chưa được lưu.
  Hãy sửa để lần nào nó cũng in `file is saved`. `save` vẫn phải nằm trong
  timer.
goal: prints file is saved
keep: let state = 'draft'
keep: setTimeout( … state = 'saved' … }, 0)
keep: console.log('file is', state)

explanation: From the main script, a 0 ms timer and an immediate are a race: it
  depends on whether 1 ms has passed when the loop first looks. A longer delay
  only makes such a bug rarer. To be sure that one thing follows another, let
  the first schedule the second.
explanation.vi: Từ script chính, timer 0 ms và immediate là một race: tùy vào
  việc đã qua 1 ms hay chưa khi loop nhìn lần đầu. Tăng độ trễ chỉ làm lỗi kiểu
  này hiếm đi. Muốn chắc việc này đến sau việc kia, hãy để việc trước lên lịch
  cho việc sau.

stop: enters timers
look: timers
caption: A delay of 0 is really 1 ms. In this run it has not passed yet, so the
  loop leaves `save` behind.
caption.vi: Độ trễ 0 thật ra là 1 ms. Ở lần chạy này chưa qua 1 ms, nên loop bỏ
  `save` lại.

stop: prints file is
look: check
caption: The check phase comes before the next look at the timers, so `report`
  sees the draft.
caption.vi: Phase check đến trước lần xem timer kế tiếp, nên `report` chỉ thấy
  bản nháp.

try: From which place does an immediate always come after `save`?
try.vi: Gọi `setImmediate` từ đâu thì nó luôn chạy sau `save`?
replace: setImmediate(report);
with:
replace: state = 'saved';
with: state = 'saved';
  setImmediate(report);
notice: `report` is not queued until `save` runs, so there is no race left.
notice.vi: Đến khi `save` chạy thì `report` mới được xếp hàng, nên không còn
  race nữa.
*/

const fs = process.getBuiltinModule('node:fs');
fs.stat('.', function onStat() {
  console.log('file found');
  setTimeout(() => console.log('timeout'), 100);
  setImmediate(() => console.log('immediate'));
});

async function greet() {
  await null;
  console.log('after await');
}

greet();
process.nextTick(() => console.log('tick'));
console.log('script ends');

/* lesson
format: 1
chapter: First steps
chapter.vi: Những bước đầu
title: A tour of the lanes
title.vi: Dạo một vòng qua các làn

question: This program prints six lines. Guess their order, then press Play
  and watch where each callback waits.
question.vi: Chương trình này in ra sáu dòng. Bạn hãy đoán thứ tự, rồi cho
  chạy và xem từng callback chờ ở đâu.

explanation: The script runs to its end first, leaving callbacks in the lanes.
  Then the two short queues empty: nextTick, then microtasks. Only now does
  the loop turn: poll brings the file’s answer, check runs the immediate, and
  the timer comes when it is due.
explanation.vi: Script chạy hết trước, để lại các callback trong từng làn. Kế
  đó hai hàng đợi ngắn được chạy hết: nextTick, rồi microtask. Lúc này event
  loop mới quay: poll nhận kết quả về file, check chạy immediate, còn timer
  chạy khi đến hạn.

try: Take the `await` out of `greet`. Which line moves?
try.vi: Bỏ `await` khỏi `greet`. Dòng nào sẽ đổi chỗ?
replace: await null;
with: // no await
notice: `after await` is now the first line. The word `async` alone puts
  nothing off: only `await` does.
notice.vi: `after await` giờ là dòng đầu tiên. Chỉ riêng từ khóa `async` thì
  không hoãn gì cả: phải có `await`.
*/

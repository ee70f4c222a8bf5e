const timers = require('node:timers/promises');

async function load(name, ms) {
  await timers.setTimeout(ms);
  if (name === 'ads') throw 'no ads';
  console.log(name, 'loaded');
}

const ads = load('ads', 100);
const news = load('news', 300);
const show = () => console.log('page shown');
const fail = (why) => console.log(why);

const both = Promise.all([ads, news]);
both.then(show).catch(fail);

/* lesson
format: 1
chapter: Many things at once
chapter.vi: Nhiều việc cùng lúc
title: Promise.all and allSettled
title.vi: Promise.all và allSettled
keywords: parallel, concurrent, fail fast, combinator
keywords.vi: song song, đồng thời, chờ tất cả

question: `Promise.all` makes one promise out of several. The ads fail after
  100 ms, and the news takes 300 ms. What is printed?
question.vi: `Promise.all` gộp nhiều promise thành một. Quảng cáo bị lỗi sau
  100 ms, còn tin tức mất 300 ms. Chương trình in gì?

wrong: Only `no ads`
wrong.vi: Chỉ có `no ads`
because: `Promise.all` stops waiting, but it cancels nothing. The news goes on
  loading.
because.vi: `Promise.all` thôi chờ, nhưng không hủy gì cả. Tin tức vẫn tải
  tiếp.

right: `no ads`, then `news loaded`
right.vi: `no ads`, rồi `news loaded`
because: The first failure rejects it at once, and the other job runs on.
because.vi: Lỗi đầu tiên làm nó bị reject ngay, còn việc kia vẫn chạy tiếp.

wrong: `news loaded`, then `no ads`
wrong.vi: `news loaded`, rồi `no ads`
because: It waits for all of them only while all goes well. A failure is passed
  on at once.
because.vi: Nó chỉ chờ tất cả khi mọi việc suôn sẻ. Có lỗi là nó báo ngay.

wrong: `news loaded`, then `page shown`
wrong.vi: `news loaded`, rồi `page shown`
because: That is `Promise.allSettled`. With `Promise.all`, one failure fails
  the whole.
because.vi: Đó là `Promise.allSettled`. Với `Promise.all`, một cái lỗi là cả
  nhóm lỗi.

explanation: `Promise.all` starts nothing and stops nothing: it only watches.
  It gives an array of results once all have succeeded, or rejects at the first
  failure. The other jobs run on, and their results are thrown away.
explanation.vi: `Promise.all` không khởi động cũng không dừng việc gì: nó chỉ
  theo dõi. Nó trả về mảng kết quả khi tất cả thành công, hoặc bị reject ở lỗi
  đầu tiên. Các việc còn lại vẫn chạy, và kết quả của chúng bị bỏ đi.

stop: reaches const both
look: timers
caption: Both timers are already counting. Calling `load` started the jobs;
  `Promise.all` only watches them.
caption.vi: Cả hai timer đã đang đếm. Chính lời gọi `load` khởi động công việc;
  `Promise.all` chỉ theo dõi.

stop: queues both.then
look: promises
caption: One input has failed, so there can be no full array of results.
  `Promise.all` rejects without waiting.
caption.vi: Một đầu vào đã lỗi nên không thể có đủ mảng kết quả. `Promise.all`
  bị reject luôn, không chờ nữa.

stop: prints no ads
look: timers
caption: The failure is reported, yet the timer of the news is still here. A
  promise cannot cancel work.
caption.vi: Lỗi đã được báo, nhưng timer của tin tức vẫn còn đây. Promise không
  hủy được công việc.

stop: prints news loaded
look: console
caption: The news loads after all, and nobody shows it.
caption.vi: Rốt cuộc tin tức vẫn tải xong, mà không ai hiển thị nó.

try: Show the page even without ads: use `Promise.allSettled`.
try.vi: Vẫn hiện trang dù không có quảng cáo: dùng `Promise.allSettled`.
replace: Promise.all(
with: Promise.allSettled(
notice: It waits until every input has succeeded or failed, and a failure does
  not reject it. Each entry of its array has a `status`, with a `value` or a
  `reason`.
notice.vi: Nó chờ đến khi mọi đầu vào đều thành công hoặc thất bại, và không bị
  reject vì lỗi của chúng. Mỗi phần tử trong mảng kết quả có `status`, kèm
  `value` hoặc `reason`.
*/

// Dates, in UTC.
function show(attempt) {
  try {
    console.log(attempt());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

show(() => { const d = new Date(Date.UTC(2020, 1, 29, 13, 5, 9, 7)); return [d.toISOString(), d.toUTCString(), d.toJSON(), d.getUTCDay(), d.getUTCMilliseconds(), +d]; });
show(() => { const d = new Date(2020, 0, 31, 0, 5); return [String(d), d.toDateString(), d.toTimeString(), d.toLocaleString(), d.toLocaleDateString('en-US'), d.toLocaleTimeString(), d.getTimezoneOffset()]; });
show(() => { const d = new Date(2020, 0, 31); d.setMonth(1); d.setHours(25, -1); d.setUTCDate(0); return d; });
show(() => [new Date(99, 12), new Date(8.64e15), new Date(8.64e15 + 1), new Date(-1e14), new Date(-1e14).toUTCString(), new Date(null), new Date(undefined), Date.UTC(), new Date(1.9).getTime()]);
show(() => { const d = new Date(NaN); return [String(d), d.getDay(), d.toJSON(), d.setHours(1), d.setFullYear(2000)]; });
show(() => new Date(NaN).toISOString());
show(() => Date.prototype.getTime.call({}));
show(() => [new Date(5) - new Date(2), typeof (new Date(0) + 1), new Date(1) < new Date(2), typeof Date()]);
show(() => ['2020', '2020-03', '2020-03-07', '2020-03-07T10:30', '2020-03-07T10:30:05.1Z', '2020-03-07T10:30:00+07:00', '2020-03-07T24:00', '2020-02-30', '2020-13-01', '2020-03-32', '2020-03-07T25:00', '2020-03-07 10:30:05', '2020/3/7', '3/7/2020', '25/12/2020', '3/7/2020, 1:05:00 PM', 'March 7, 2020 10:30', 'Mar 7 2020', '7 March 2020', 'Sat, 07 Mar 2020 10:30:00 GMT', 'Sat Mar 07 2020 10:30:00 GMT+0700 (Indochina Time)', '1583577000000', 'not a date', ''].map((text) => `${text}: ${new Date(text).toJSON()}`).join('\n'));

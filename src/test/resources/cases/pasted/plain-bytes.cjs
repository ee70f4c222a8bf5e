const u = new TextEncoder().encode('a'.repeat(30));
console.log(
  u,
  { u: u.slice(0, 3) },
  new TextEncoder().encode(''),
  String(u.subarray(0, 2)),
  Buffer.from(u).toString(),
  require('crypto').createHash('md5').update(u).digest('hex'),
  JSON.stringify(u.slice(0, 1)),
);
for (const n of [6, 7, 12, 16, 17]) console.log(u.slice(0, n));

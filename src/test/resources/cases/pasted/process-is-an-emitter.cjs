console.log(
  process instanceof require('events'),
  process.stdout.isTTY,
  process.stdout.columns,
  process.constructor.name,
  String(process),
  typeof process.pid,
  process.exitCode,
  process.release.name,
  typeof process.versions.v8,
);

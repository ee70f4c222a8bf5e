console.log(
  Object.keys(process.memoryUsage()),
  Object.keys(process.cpuUsage()),
  typeof process.memoryUsage.rss(),
);

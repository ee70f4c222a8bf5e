// What process.exitCode takes, and what it keeps.
// runtimes: node node26 node18 node10
for (const code of ['3', 1.5, '1.5', '', ' 4 ', 'x', NaN, true, {}, null, 2 ** 53, 7, undefined]) {
  try {
    process.exitCode = code;
    console.log(process.exitCode);
  } catch (error) {
    console.log(error.code, error.message);
  }
}
process.on('exit', (code) => console.log('exit', code));
process.exit('5');

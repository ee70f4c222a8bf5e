// process.exit(undefined) clears the code that was set, where process.exit() keeps it.
// runtimes: node node26 node18 node10
process.exitCode = 4;
process.exit(undefined);

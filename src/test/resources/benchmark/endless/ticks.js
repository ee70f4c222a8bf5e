(function again() { process.nextTick(again); })();

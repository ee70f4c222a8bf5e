(function again() { setImmediate(again); })();

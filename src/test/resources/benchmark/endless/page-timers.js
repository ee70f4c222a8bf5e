(function again() { setTimeout(again); })();

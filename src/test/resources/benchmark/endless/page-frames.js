(function again() { document.body.textContent = 'x'; requestAnimationFrame(again); })();

// A 0 ms timer of an inline script comes after the load events.
// runtimes: browser
// race: over a network the timer comes first; this was recorded with the page written in place
setTimeout(() => console.log('timer'), 0);
document.addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
addEventListener('load', () => console.log('load'));

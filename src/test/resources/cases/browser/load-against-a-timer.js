// A 0 ms timer of an inline script comes after the load events.
// runtimes: browser
setTimeout(() => console.log('timer'), 0);
document.addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
addEventListener('load', () => console.log('load'));

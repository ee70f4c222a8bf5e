// A debounce can fire on the leading edge, and can be flushed.
function debounce(action, ms, leading) {
  let timer = null, last;
  function debounced(...args) {
    const first = !timer;
    last = () => action.apply(this, args);
    clearTimeout(timer);
    timer = setTimeout(() => { timer = null; if (!leading) last(); }, ms);
    if (leading && first) last();
  }
  debounced.flush = () => { clearTimeout(timer); timer = null; last(); };
  return debounced;
}
const box = { name: 'box', type: debounce(function (key) { console.log(this.name, key); }, 30) };
const click = debounce((n) => console.log('click', n), 30, true);
for (const key of 'abc') { box.type(key); click(key); }
setTimeout(() => { box.type('z'); box.type.flush(); click('again'); }, 120);

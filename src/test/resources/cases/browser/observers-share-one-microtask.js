// One microtask calls every observer, oldest first, with records of what changed.
// runtimes: browser
const box = document.createElement('div');
const text = document.createTextNode('a');
box.append(text);
const describe = (records) => records.map((r) =>
  `${r.type}:${r.attributeName}:${r.oldValue}:+${r.addedNodes.length}-${r.removedNodes.length}`).join(' ');
const older = new MutationObserver((records) => {
  console.log(`older ${describe(records)}`);
  queueMicrotask(() => console.log('microtask of the older'));
});
const newer = new MutationObserver((records, self) => console.log(`newer ${describe(records)} ${self === newer}`));
newer.observe(box, { attributeFilter: ['class', 'style'], attributeOldValue: true });
older.observe(box, { subtree: true, characterData: true, characterDataOldValue: true, childList: true });
box.classList.add('on');
box.className = 'off';
box.id = 'unseen';
box.style.backgroundColor = 'red';
text.data = 'b';
box.textContent = 'c';
Promise.resolve().then(() => console.log('promise'));
setTimeout(() => {
  box.dataset.userName = 'x';
  box.appendChild(document.createElement('p')).remove();
  console.log(`taken ${describe(older.takeRecords())}`);
  console.log(box.outerHTML);
  try { older.observe(box, {}); } catch (error) { console.log(`${error}`); }
});

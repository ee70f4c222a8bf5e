// Markup, selectors and listeners on a small tree.
// runtimes: browser
const root = document.body.appendChild(document.createElement('main'));
root.innerHTML = '<ul id="list" class="a b"><li data-n="1">one &amp; <b>two</b></li><li>three<br></li></ul><input value=x>';
const list = document.getElementById('list');
console.log(`${list.tagName} ${list.children.length} ${list.textContent} ${list.classList.contains('b')}`);
console.log(`${root.querySelectorAll('ul > li').length} ${document.querySelector('#list [data-n="1"] b').closest('li').dataset.n}`);
console.log(`${root.innerHTML} ${root.querySelector('input').value} ${root.querySelector('table')}`);
list.addEventListener('click', (event) => {
  console.log(`${event.target.nodeName} ${event.currentTarget.id} phase ${event.eventPhase} trusted ${event.isTrusted}`);
  event.target.click();
});
list.firstChild.onclick = function () { console.log(`handler on ${this.localName}`); return false; };
list.firstChild.addEventListener('click', () => console.log('capture at the target goes first'), true);
document.addEventListener('click', (event) => console.log(`document, prevented: ${event.defaultPrevented}`));
list.firstChild.click();
list.addEventListener('note', { handleEvent: (event) => console.log(`detail ${event.detail}`) });
console.log(`${list.dispatchEvent(new CustomEvent('note', { detail: 3 }))}`);
list.insertBefore(list.lastChild, list.firstChild);
console.log(`${list.firstElementChild.textContent} ${list.firstChild.nextSibling.cloneNode(true).outerHTML}`);

// Lists of nodes follow the tree, except that of querySelectorAll, and are no arrays.
// runtimes: browser
const list = document.createElement('ul');
list.innerHTML = '<li class="a">1</li><li class="a">2</li>text';
const [children, nodes, tagged, classed, fixed] = [list.children, list.childNodes, list.getElementsByTagName('li'),
  list.getElementsByClassName('a'), list.querySelectorAll('li')];
const lengths = () => console.log([children, nodes, tagged, classed, fixed].map((each) => each.length).join());
list.append(document.createElement('li'));
children[0].className = 'b';
lengths();
console.log(children === list.children, Array.isArray(nodes), typeof children.forEach, typeof fixed.map, `${fixed}`, children.item(9));
fixed.forEach((item, index) => console.log(index, item.textContent));
for (const child of children) child.remove();
lengths();
while (nodes.length > 0) nodes[0].remove();
lengths();
const other = document.createElement('p');
for (const fail of [() => list.removeChild(other), () => list.insertBefore(fixed[0], other),
  () => list.replaceChild(fixed[0], other), () => list.appendChild(list)]) {
  try { fail(); } catch (error) { console.log(error.name, error.message); }
}

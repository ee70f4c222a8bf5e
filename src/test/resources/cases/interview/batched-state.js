// Setters mark the state dirty, and one microtask renders all the changes.
function reactive(state, render) {
  let dirty = false;
  const view = {};
  Object.keys(state).forEach((key) => Object.defineProperty(view, key, {
    enumerable: true,
    get: () => state[key],
    set(value) {
      state[key] = value;
      if (!dirty) { dirty = true; queueMicrotask(() => { dirty = false; render({ ...view }); }); }
    },
  }));
  return view;
}
const app = reactive({ count: 0, title: '' }, (state) => console.log('render', JSON.stringify(state)));
app.count++; app.count += 2; app.title ||= 'hi';
Promise.resolve().then(() => app.count--);
console.log(app);

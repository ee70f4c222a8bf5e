// runtimes: node node18 node26
import anonymous, * as all from './all.mjs';
import { count, bump, inner, renamed, nextTick, 'odd name' as odd } from './all.mjs';
import Shape from './shape.mjs';
export default function () { return 'hoisted'; }
export var early = 1;
console.log(await import('./shape.mjs'), Object.keys(all), 'clash' in all, inner === all.inner);
bump();
console.log(count, all.count, inner.count, renamed, odd, typeof nextTick, anonymous.name, Shape.name);
for (const change of [() => { all.count = 5; }, () => { all.more = 1; }, () => { count = 1; }, () => delete all.count]) {
  try { change(); } catch (error) { console.log(error.name); }
}
console.log(inner === await import('./counter.mjs'), (await import('./counter.mjs?again')).count);
console.log((await import('data:text/javascript,export default 6 * 7')).default);
console.log(import.meta.url.endsWith('/main.mjs'), inner.url.endsWith('/counter.mjs'));

import main, { early } from './main.mjs';
export * from './counter.mjs';
export * from './shape.mjs';
export * as inner from './counter.mjs';
export { count as renamed, count as 'odd name' } from './counter.mjs';
export { nextTick } from 'node:process';
export default () => {};
console.log(main(), main.name, early);

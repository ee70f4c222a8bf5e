process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
export default 1;
export const b = 2;

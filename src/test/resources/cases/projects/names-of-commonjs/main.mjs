// runtimes: node node18
import { createRequire } from 'node:module';
for (const name of ['assigned', 'literal', 'passed-on', 'stopped', 'method']) {
  console.log(Object.keys(await import(`./${name}.cjs`)).filter((key) => key !== 'module.exports'));
}
const { a, bump } = await import('./assigned.cjs');
bump();
console.log(a, (await import('./assigned.cjs')).a, createRequire(import.meta.url)('./assigned.cjs').a);

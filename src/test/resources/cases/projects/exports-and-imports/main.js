// runtimes: node node18 node26
import { createRequire } from 'node:module';
const require = createRequire(import.meta.url);
const names = ['@s/both', '@s/both/parts/a', '@s/both/parts/secret/a', '@s/both/import.mjs', '@s/both/bad', '@s/both/either', '#own', '#both', '#none', 'self/own', './src', './src/own', './note.txt', 'none'];
for (const name of names) {
  let required;
  try { required = require(name); } catch (error) { required = error.code; }
  console.log(name, required, await import(name).then((module) => module.default, (error) => error.code));
}

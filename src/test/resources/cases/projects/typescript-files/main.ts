// runtimes: node node26
import { twice, type Pair } from './lib.ts';
import old from './old.cts';
const pair: Pair = [twice(1), old];
console.log(pair);
for (const name of ['typed', './enum.ts']) await import(name).catch((error) => console.log(error.code));

// title: await parks a function
// The rest of the program carries on meanwhile.
function sleep(ms) {
  return new Promise((r) => setTimeout(r, ms));
}

async function brew(drink, ms) {
  console.log('start', drink);
  await sleep(ms);
  console.log(drink, 'is ready');
}

brew('coffee', 300);
brew('tea', 100);
console.log('orders taken');

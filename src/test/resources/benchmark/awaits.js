async function count(rounds) {
  let sum = 0;
  for (let i = 0; i < rounds; i++) {
    sum += await i;
  }
  console.log(String(sum));
}
count(10000000);

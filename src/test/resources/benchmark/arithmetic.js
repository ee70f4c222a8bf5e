function mix(rounds) {
  var sum = 0;
  for (var i = 0; i < rounds; i++) {
    sum = (sum + i * 3) % 1000003;
    if ((i & 7) === 0) sum = sum ^ (i >> 3);
  }
  return sum;
}
console.log(String(mix(50000000)));

const b = new TextEncoder().encode('hé');
console.log(b, b.length, new TextDecoder().decode(b));

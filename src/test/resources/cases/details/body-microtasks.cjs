// How many generations of microtasks reading a body takes.
// runtimes: node18 node26
async function count(body) {
  await new Promise((resolve) => setTimeout(resolve, 5));
  let generations = 0;
  let chain = Promise.resolve();
  for (let i = 0; i < 20; i++) chain = chain.then(() => generations++);
  await new Response(body).text().then(() => console.log(body, generations));
}
count('a').then(() => count(null));

await new Promise((done) => setTimeout(done, 5));
throw new Error('no oven');

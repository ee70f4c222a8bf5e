for (;;) console.log('again');

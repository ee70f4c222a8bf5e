console.log('tried');
throw new Error('thrown');

console.log('table');

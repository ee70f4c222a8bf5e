log('plain');

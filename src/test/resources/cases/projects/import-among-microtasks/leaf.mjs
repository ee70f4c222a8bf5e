log('leaf');

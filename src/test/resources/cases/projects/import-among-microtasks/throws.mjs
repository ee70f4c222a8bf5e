log('throws');
throw new RangeError();

console.log('nor this');
export const a = 1;

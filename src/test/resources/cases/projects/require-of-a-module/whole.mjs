const whole = [1];
export { whole as 'module.exports' };

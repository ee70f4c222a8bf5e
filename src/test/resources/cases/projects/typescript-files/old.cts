const three: number = 3;
module.exports = three;

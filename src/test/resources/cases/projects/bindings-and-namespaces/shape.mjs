export default class {}
export const clash = 2;

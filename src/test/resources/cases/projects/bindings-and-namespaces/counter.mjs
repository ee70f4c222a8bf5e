export let count = 0;
export function bump() { count++; }
export const clash = 1;
export const url = import.meta.url;

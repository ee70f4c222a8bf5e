// The wrong models run as a package of a simulated program, and use this much of its Node.

declare const console: { log(text: string): void };
declare module 'util' {
  export function format(...values: unknown[]): string;
}

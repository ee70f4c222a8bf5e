export enum Colour { Red }

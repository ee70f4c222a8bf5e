// What each module of a runtime's library is called with: see host.bridge.Scripts.

declare const exports: Record<string, unknown>;
declare const module: { exports: unknown };
declare function require(name: string): unknown;

/** What the library gets from Java. Durations are in milliseconds. */
declare const native: {
  /** Those of host.node.Quirk that the release has. */
  readonly quirks: Readonly<Record<string, true | undefined>>;
  readonly timeOrigin: number;
  now(): number;
  inspect(value: unknown, options?: object): string;
  getContext(): unknown;
  setContext(context: unknown): void;
  /** Says on the run how it may differ from the real one: a trace.Note.Kind. */
  note(kind: string): void;
  /** Stops the run, naming the feature. */
  unsupported(feature: string): never;
  /** The members that the real `owner` has and the object lacks stop the run when they are used. */
  refuse(object: object, owner: string): void;
  /** The rest differ by runtime, and are described beside their rows in Java. */
  readonly [primitive: string]: any;
};

/** A module in older-files.json, which has no types. */
declare module '*';

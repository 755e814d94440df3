let engine: Promise<typeof import("./engine.ts")> | undefined;

export function loadEngine(): Promise<typeof import("./engine.ts")> {
  engine ??= import("./engine.ts");
  return engine;
}

declare module "@foundryvtt/foundryvtt-cli" {
  interface Options {
    yaml?: boolean;
    recursive?: boolean;
    log?: boolean;
    transformEntry?(entry: Record<string, unknown>): unknown;
  }
  export function compilePack(source: string, destination: string, options?: Options): Promise<void>;
  export function extractPack(source: string, destination: string, options?: Options): Promise<void>;
}

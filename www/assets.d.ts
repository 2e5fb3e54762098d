// What the bundler provides.

/** The address of the bundled `engine/worker.ts`. */
declare const WORKER_FILE: string;

declare module "*.wasm" {
  const address: string;
  export default address;
}

declare module "*.woff2" {
  const address: string;
  export default address;
}

declare module "*.css";

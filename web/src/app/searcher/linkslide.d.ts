// wasm-bindgen writes this module, from `src/web_worker.rs`.

export default function init(): Promise<unknown>;
export class Work {
  constructor(task: string);
  step(): boolean;
  report(): string | undefined;
  free(): void;
}

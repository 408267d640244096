// wasm-bindgen writes this module, from `src/task.rs`.

export default function init(): Promise<unknown>;
export class Work {
  constructor(task: string);
  step(): boolean;
  report(): string | undefined;
  free(): void;
}

// wasm-bindgen writes this module, from `src/game/platform/web.rs`.

export default function init(source: { module_or_path: BufferSource }): Promise<unknown>;
export function play(code: string): void;
export function openCode(code: string): void;
export function copied(done: boolean): void;
export function pasted(text?: string): void;
export function fileArrived(): void;

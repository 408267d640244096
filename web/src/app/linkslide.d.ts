// wasm-bindgen writes this module, from `src/game/platform/web`.

export default function init(source: { module_or_path: BufferSource }): Promise<unknown>;
export function start(code: string): void;
export function openCode(code: string): void;
export function copied(done: boolean): void;
export function pasted(text?: string): void;
export function fileArrived(): void;
export function reading(name: string, start: Uint8Array): boolean;
export function textRead(name: string, bytes: Uint8Array): void;
export function photoRead(name: string, jpeg: Uint8Array): void;
export function photoRefused(name: string, start: Uint8Array, bytes: number, width: number, height: number): void;

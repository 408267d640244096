// `tools/assemble.js` writes this module.

/** The length of the game's wasm file, which a compressing host does not tell. */
export const wasmBytes: number;
/** What the game cannot start without, besides its code. */
export const firstFiles: string[];

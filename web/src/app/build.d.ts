// `tools/assemble.js` writes this module.

/** The length of the game's wasm file, which a compressing host does not tell. */
export const wasmBytes: number;
/** The one picture that the title screen needs. */
export const titlePicture: string;

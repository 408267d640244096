// Reads Cargo's JSON messages, and prints the folder into which `build.rs` drew the art.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

/** @type {{ reason: string, out_dir: string }[]} */
const messages = (await text(process.stdin)).split('\n').filter(Boolean).map((line) => JSON.parse(line));
const ours = messages.find(({ reason, out_dir }) => reason === 'build-script-executed' && existsSync(join(out_dir, 'scenes.rs')));
if (!ours) throw new Error('Cargo did not build the art');
console.log(ours.out_dir);

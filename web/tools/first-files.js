// What the game fetches before its first frame, besides its code. The searcher and other pictures
// come later: small copies, or numbers, stand in until then.

import { readdirSync } from 'node:fs';

const [firstScene] = readdirSync(new URL('../../assets/scenes', import.meta.url)).sort();
const titlePicture = `pictures/${firstScene.replace(/^\d+-(.*)\.svg$/, '$1')}-blur.jpg`;

export const firstFiles = [titlePicture, 'fonts/latin-400.ttf', 'fonts/latin-700.ttf'];

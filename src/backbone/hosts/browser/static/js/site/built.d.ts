/** The build writes `built.js`, which says where it put the large files. */

export type Bundle = { url: string; size: number };

/** The site's own address, ending in a slash. */
export const ROOT: string;
/** Each is compressed with gzip. `stdlib` is a zip file, and `filesOf` reads the others. */
export const BUNDLES: { python: Bundle; stdlib: Bundle; table: Bundle; coach: Bundle };

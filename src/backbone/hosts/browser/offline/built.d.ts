/** The page and the manifest, which thus always match this script. */
declare const TEXTS: Record<string, string>;
/** Every other file, with its checksum. */
declare const FILES: Record<string, string>;

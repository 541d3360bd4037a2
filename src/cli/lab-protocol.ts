import type { Problem } from '../packs/problems/index.ts';

/** The page asks for this file beside itself, whoever serves it. */
export const INDEX_FILE = 'packs.json';
/** Server-sent events, each holding the index's `version`. */
export const EVENTS_PATH = 'events';

/** Each file's bytes in base64, by path. */
export type PackBundle = Record<string, string>;

export interface PackIndex {
  /** Whether `EVENTS_PATH` is there. */
  readonly live: boolean;
  readonly version: string;
  /** Each `file` holds a `PackBundle`. */
  readonly packs: readonly { readonly name: string; readonly file: string }[];
  /** What kept a pack, or a file of one, from being served. */
  readonly problems: readonly Problem[];
}

/** Sent as a header by the server, and written into the page for other hosts. */
export const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

import { createHash, randomUUID } from 'node:crypto';
import { type Client, ErrorCode, ServerError } from '@colyseus/core';
import type { Setup } from '../options.ts';

export interface Identity {
  readonly id: string;
  /** A guest's secret. The id is its hash, so seeing a guest's id does not let anyone be that guest. */
  readonly guest: string | null;
}

export const isGuest = (id: string): boolean => id.startsWith('guest:');

export function identify(setup: Setup, client: Client, options: Record<string, unknown>): Identity {
  const account = setup.identify === undefined ? client.auth?.id : setup.identify(client);
  if (account !== undefined && account !== null) return { id: String(account), guest: null };
  const guest = options.guest ?? randomUUID();
  if (typeof guest !== 'string' || guest.length < 16 || guest.length > 200) {
    throw new ServerError(ErrorCode.AUTH_FAILED, '"guest" must be a secret of 16 to 200 characters, or left out');
  }
  return { id: `guest:${createHash('sha256').update(guest).digest('base64url').slice(0, 16)}`, guest };
}

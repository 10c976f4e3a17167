import type { Api } from './api.ts';
import type { Site } from './options.ts';
import { findTrust, type Trust } from './trust.ts';
import { takeTurns, type InTurn } from '../take-turns.ts';

/** What the parts of one forge share. */
export interface Session {
  readonly site: Site;
  readonly api: Api;
  readonly trust: () => Promise<Trust>;
  /** One creation at a time, so that the look for a lost one cannot find another's. */
  readonly inTurn: InTurn;
}

export function createSession(site: Site, api: Api): Session {
  return {
    site,
    api,
    trust: keepOnceFound(() => findTrust(site, api)),
    inTurn: takeTurns(),
  };
}

/** A failure is not kept, so the next call asks again. */
function keepOnceFound<Result>(find: () => Promise<Result>): () => Promise<Result> {
  let kept: Promise<Result> | undefined;
  return () =>
    (kept ??= find().catch((error: unknown) => {
      kept = undefined;
      throw error;
    }));
}

import { z } from 'zod';
import type { Site } from './options.ts';
import {
  createSender,
  RequestFailure,
  type Headers,
  type Parameters,
  type Route,
  type Send,
} from './send-request.ts';
import { retryWhile } from './retry.ts';

export interface Api {
  /** For a request that does no harm when repeated. */
  call<Data>(route: Route, parameters: Parameters, schema: z.ZodType<Data>): Promise<Data>;
  /** Every page, or those up to the first with an item that `isEnough`, in the order of the ids. */
  list<Item extends { id: number }>(
    route: Route,
    parameters: Parameters,
    schema: z.ZodType<Item>,
    isEnough?: (item: Item) => boolean,
  ): Promise<Item[]>;
  /** After an unclear failure it asks `find` whether the write took effect, and only then sends it again. */
  create<Data>(
    route: Route,
    parameters: Parameters,
    schema: z.ZodType<Data>,
    find: () => Promise<Data | undefined>,
  ): Promise<Data>;
}

export const PAGE_SIZE = 100;

// The server may still be working on a request that it did not answer, so one look is not enough.
const LOOK_PAUSES_MS = [2000, 15_000];
const CREATE_ATTEMPTS = 3;
const RATE_LIMIT_WAITS = 6;
// The hourly limit starts again within the hour.
const LONGEST_WAIT_MS = 65 * 60_000;

/** `beforeWrite` is awaited before each request that is not a GET, and refuses by throwing. */
export function openApi(site: Site, beforeWrite: () => Promise<void>): Api {
  const { clock, log } = site;
  const sendOnce = createSender(site);

  const sendWithinLimits: Send = async (route, parameters, schema) => {
    for (let waits = 0, waitedMs = 0; ; waits += 1) {
      if (!route.startsWith('GET ')) await beforeWrite();
      try {
        return await sendOnce(route, parameters, schema);
      } catch (error) {
        if (!(error instanceof RequestFailure) || error.waitMs === undefined) throw error;
        const seconds = Math.ceil(error.waitMs / 1000);
        const hint = site.token === undefined ? ' With a token the limit is far higher.' : '';
        waitedMs += error.waitMs;
        if (waits === RATE_LIMIT_WAITS || waitedMs > LONGEST_WAIT_MS) {
          throw new Error(
            `The rate limit has not lifted. Run again in ${seconds} s or more.${hint} ${error.message}`,
            {
              cause: error,
            },
          );
        }
        log(`The forge's rate limit was reached. Waiting ${seconds} s.${hint}`);
        await clock.sleep(error.waitMs);
      }
    }
  };

  const sendAgainIfUnclear: Send = (route, parameters, schema) =>
    retryWhile(site, isUnclear, () => sendWithinLimits(route, parameters, schema));

  return {
    call: async (route, parameters, schema) => (await sendAgainIfUnclear(route, parameters, schema)).data,

    async list<Item extends { id: number }>(
      route: Route,
      parameters: Parameters,
      schema: z.ZodType<Item>,
      isEnough?: (item: Item) => boolean,
    ) {
      // By id, since something new moves the rest down a place between two pages.
      const items = new Map<number, Item>();
      let paging: Parameters | undefined = {};
      for (let page = 2; paging; page += 1) {
        const query: Parameters = { ...parameters, per_page: PAGE_SIZE, ...paging };
        const { data, headers } = await sendAgainIfUnclear(route, query, z.array(schema));
        const known = items.size;
        for (const item of data) items.set(item.id, item);
        if (isEnough && data.some(isEnough)) break;
        // Some of Gitea's lists have a total and no link.
        const hasMore = items.size > known && items.size < Number(headers['x-total-count']);
        paging = nextQuery(headers) ?? (hasMore ? { page } : undefined);
      }
      return [...items.values()].toSorted((left, right) => left.id - right.id);
    },

    async create(route, parameters, schema, find) {
      for (let attempt = 1; ; attempt += 1) {
        try {
          return (await sendWithinLimits(route, parameters, schema)).data;
        } catch (error) {
          if (!isUnclear(error)) throw error;
          log(`Looking whether a write took effect: ${error.message}`);
          for (const pauseMs of LOOK_PAUSES_MS) {
            await clock.sleep(pauseMs);
            const found = await find();
            if (found !== undefined) return found;
          }
          if (attempt === CREATE_ATTEMPTS) throw error;
        }
      }
    },
  };
}

function isUnclear(error: unknown): error is RequestFailure {
  return error instanceof RequestFailure && error.isUnclear;
}

/** Only the link's query is used, so that it cannot lead the token to another host. */
function nextQuery({ link }: Headers): Parameters | undefined {
  const query = /<[^>?]*\?([^>]*)>;\s*rel="next"/.exec(String(link))?.[1];
  if (query === undefined) return undefined;
  const entries = [...new URLSearchParams(query)];
  return Object.fromEntries(entries.filter(([name]) => ['page', 'after', 'before'].includes(name)));
}

import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { link, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { FORMAT_VERSION, refuseNewer } from '../format-version.ts';
import { shortHash } from '../short-hash.ts';

const draft = { title: z.string(), body: z.string(), labels: z.array(z.string()).readonly() };
// `over` is what the real forge had at the time. Once that changes, the real forge is believed.
const writeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('issue'), ...draft, over: z.array(z.number()) }),
  z.object({
    kind: z.literal('pull'),
    ...draft,
    head: z.string(),
    base: z.string(),
    isDraft: z.boolean().optional(),
    over: z.array(z.number()),
  }),
  z.object({ kind: z.literal('delete'), branch: z.string(), over: z.string() }),
  z.object({ kind: z.literal('close'), number: z.number() }),
  z.object({ kind: z.literal('labels'), number: z.number(), labels: draft.labels }),
  z.object({ kind: z.literal('comment'), number: z.number(), body: z.string() }),
  z.object({ kind: z.literal('edit'), comment: z.number(), body: z.string(), over: z.string() }),
  z.object({ kind: z.literal('page'), page: z.string(), text: z.string(), over: z.string().nullable() }),
]);

export type Write = z.infer<typeof writeSchema>;
/** The id serves as an issue's number or a comment's id, and the file as its address. */
type Place = { readonly id: number; readonly file: string };
export type KeptWrite = Write & Place;

export interface Overlay {
  readonly folder: string;
  /** Oldest first. */
  read(): Promise<KeptWrite[]>;
  add<Added extends Write>(write: Added): Promise<Added & Place>;
}

// Above any real issue's number or comment's id.
const FIRST_ID = 9_000_000_000_000;

export function isPreviewed(id: number): boolean {
  return id > FIRST_ID;
}

/** The writes that a preview did not make, a file each. Each repository has a folder of its own. */
export function openOverlay(parent: string, repositoryUrl: string): Overlay {
  const hash = shortHash(repositoryUrl.toLowerCase());
  const folder = resolve(parent, `v${FORMAT_VERSION}-${hash}`);
  const writes = join(folder, 'writes');
  const placeOf = (position: number): Place => ({
    id: FIRST_ID + position,
    file: join(writes, `${position}.json`),
  });
  const positions = async (): Promise<number[]> =>
    (existsSync(writes) ? await readdir(writes) : [])
      .flatMap((name) => /^\d+(?=\.json$)/.exec(name)?.map(Number) ?? [])
      .toSorted((left, right) => left - right);

  return {
    folder,
    read: async () =>
      (await positions()).map(placeOf).map((place) => ({ ...readWrite(place.file, folder), ...place })),
    async add(write) {
      await mkdir(writes, { recursive: true });
      const whole = join(writes, `.${randomUUID()}`);
      try {
        await writeFile(whole, `${JSON.stringify({ version: FORMAT_VERSION, ...write }, null, 2)}\n`);
        // A link appears whole, and fails if another process has taken the name.
        for (let position = ((await positions()).at(-1) ?? 0) + 1; ; position += 1) {
          try {
            await link(whole, placeOf(position).file);
            return { ...write, ...placeOf(position) };
          } catch (error) {
            if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
          }
        }
      } finally {
        await rm(whole, { force: true });
      }
    },
  };
}

function readWrite(file: string, folder: string): Write {
  try {
    const stored: unknown = JSON.parse(readFileSync(file, 'utf8'));
    refuseNewer(stored, 'It');
    z.object({ version: z.literal(FORMAT_VERSION, 'Not a format that this Vibegate reads') }).parse(stored);
    return writeSchema.parse(stored);
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new Error(`The preview's ${file} could not be read. Delete ${folder} to start afresh.\n${reason}`, {
      cause: error,
    });
  }
}

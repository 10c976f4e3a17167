import { z } from 'zod';

const marker = z.object({
  kind: z.enum(['fix', 'concerns', 'closing']),
  date: z.string(),
  replayed: z.boolean(),
  /** A fix's commit. */
  commit: z.string().optional(),
  failures: z.array(z.object({ target: z.string(), signature: z.string() })).readonly(),
});

/** Hidden in what the Debugger posts, so that the forge alone tells what has been done already. */
export type Marker = z.infer<typeof marker>;

export function withMarker({ failures, ...rest }: Marker, body: string): string {
  const data = { ...rest, failures: failures.map(({ target, signature }) => ({ target, signature })) };
  return `<!-- vibe-test:1 ${JSON.stringify(data).replaceAll('>', String.raw`\u003e`)} -->\n${body}`;
}

/** Only the very start counts, since the rest of a body quotes model text. */
export function readMarker(body: string, kind: Marker['kind']): Marker | undefined {
  try {
    const found = marker.parse(JSON.parse(/^<!-- vibe-test:1 (.*?) -->/.exec(body)?.[1] ?? ''));
    return found.kind === kind ? found : undefined;
  } catch {
    return undefined;
  }
}

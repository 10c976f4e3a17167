import { z } from 'zod';

/** An element that the agent wrote, and the names that the library has for its component. */
export const originSchema = z.object({
  file: z.string(),
  line: z.number(),
  column: z.number(),
  names: z.array(z.object({ specifier: z.string(), name: z.string() })),
});

const errorSchema = z.object({
  kind: z.literal('error'),
  name: z.string().regex(/^\w+$/).catch('Error'),
  message: z.string().catch(''),
  stack: z.string().catch(''),
  origin: originSchema.nullable().catch(null),
  mayBeNetwork: z.boolean().catch(false),
});

/** What the page's runtime sends. */
const messageSchema = z.discriminatedUnion('kind', [
  errorSchema,
  z.object({ kind: z.literal('settled') }),
  z.object({ kind: z.literal('failedRequest') }),
  z.object({ kind: z.literal('exports'), names: z.array(z.string()) }),
]);

export type Origin = z.infer<typeof originSchema>;
export type PageError = z.infer<typeof errorSchema>;

export function readMessage(payload: string): z.infer<typeof messageSchema> | undefined {
  try {
    return messageSchema.parse(JSON.parse(payload));
  } catch {
    return undefined;
  }
}

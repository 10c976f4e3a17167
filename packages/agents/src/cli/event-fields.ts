import { z } from 'zod';

/** A count or an amount. One that is missing or odd is not reported, and does not spoil its event. */
export const figure = z.number().nonnegative().nullable().catch(null);

export function optional<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | undefined> {
  return schema.optional().catch(undefined);
}

/** Null if any part is, since part of a total is not the total. */
export function sum(figures: readonly (number | null)[]): number | null {
  return figures.reduce((total, part) => (total === null || part === null ? null : total + part), 0);
}

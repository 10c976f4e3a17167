import { z } from 'zod';
import { assertText, parseJson } from '../parse-json.ts';

/** Text by path. */
export type Files = Readonly<Record<string, string>>;

export interface JsonReader {
  /** Undefined when the file is missing or damaged. */
  read<Value>(path: string, schema: z.ZodType<Value>): Value | undefined;
  /** Null when the file is missing, or is not text. */
  readCode(path: string): string | null;
  /** What is wrong with each damaged file that was asked for. */
  readonly damage: ReadonlyMap<string, string>;
}

/** One damaged file must not cost the rest of a night, so it is noted and not thrown. */
export function createJsonReader(files: Files): JsonReader {
  const damage = new Map<string, string>();
  return {
    damage,
    readCode(path) {
      try {
        assertText(files[path] ?? '');
        return files[path] ?? null;
      } catch (error) {
        damage.set(path, (error as Error).message);
        return null;
      }
    },
    read(path, schema) {
      const text = files[path];
      if (text === undefined) return undefined;
      try {
        return schema.parse(parseJson(text));
      } catch (error) {
        const [issue] = error instanceof z.ZodError ? error.issues : [];
        const place = issue?.path.length ? ` at ${issue.path.join('.')}` : '';
        damage.set(path, issue ? `has the wrong shape${place} (${issue.message})` : (error as Error).message);
        return undefined;
      }
    },
  };
}

import type { Library } from '../../library/library.ts';
import { findFreeNames, readDeclared, type Binding, type FindBinding } from './example-names.ts';
import type { Declared } from './habits.ts';
import type { ParsedExample } from './parse-example.ts';

export interface Step {
  readonly example: ParsedExample;
  /** Null is for a value that is not the library's. */
  readonly earlier: ReadonlyMap<string, Binding | null>;
  readonly declared: Declared;
}

const REMEMBERED_FOR_EXAMPLES = 3;

/** Goes down a page, giving each example the imports before it and the variables that were lately in use. */
export function walkPage(library: Library, examples: readonly ParsedExample[], outer: FindBinding): Step[] {
  let latest = new Map<string, Binding | null>();
  const lastSeen = new Map<string, number>();
  return examples.map((example, index) => {
    const isRecent = (name: string): boolean => index - (lastSeen.get(name) ?? 0) <= REMEMBERED_FOR_EXAMPLES;
    const earlier = new Map(
      [...latest].filter(([name, binding]) => !binding || binding.isImport || isRecent(name)),
    );
    const declared = readDeclared(
      library.name,
      example.file,
      (name) =>
        example.required.get(name) ?? (earlier.has(name) ? (earlier.get(name) ?? undefined) : outer(name)),
    );
    latest = new Map([...earlier, ...declared]);
    for (const name of [...declared.keys(), ...findFreeNames(example.file).map(({ text }) => text)]) {
      lastSeen.set(name, index);
    }
    return { example, earlier, declared: [...declared] };
  });
}

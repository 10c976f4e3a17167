import type { TestStatus } from '@vibegate/validation-gate';
import type { ReportedTest } from './reported-test.ts';

/** Each test's status by its id. */
export type Statuses = ReadonlyMap<string, TestStatus>;

export const ID_SEPARATOR = ' > ';

/**
 * Gives each test an id that does not depend on where the checkout is. Tests of the same name are numbered in
 * order. Ids are stored in baselines and pass caches, so changing how they are made changes those formats.
 */
export function identify(tests: readonly ReportedTest[], root: string): Statuses {
  const statuses = new Map<string, TestStatus>();
  const occurrences = new Map<string, number>();
  const relativeFiles = new Map(distinctFiles(tests).map((file) => [file, relativeFile(file, root)]));
  for (const { file, names, status } of tests) {
    const parts = file === undefined ? names : [relativeFiles.get(file), ...names];
    const name = parts.join(ID_SEPARATOR).normalize();
    let occurrence = occurrences.get(name) ?? 1;
    let id = name;
    while (statuses.has(id)) {
      occurrence += 1;
      id = `${name} [#${occurrence}]`;
    }
    if (occurrence > 1) occurrences.set(name, occurrence);
    statuses.set(id, status);
  }
  return statuses;
}

/** The id without the number that tells tests of one name apart. */
export function nameOf(id: string): string {
  return id.replace(/ \[#\d+\]$/, '');
}

/** The test's file, where its report names one. */
export function outermostName(id: string): string {
  return id.split(ID_SEPARATOR)[0] ?? '';
}

export function listFiles(tests: readonly ReportedTest[], root: string): string[] {
  return distinctFiles(tests).map((file) => relativeFile(file, root));
}

function distinctFiles(tests: readonly ReportedTest[]): string[] {
  return [...new Set(tests.map(({ file }) => file))].filter((file) => file !== undefined);
}

function relativeFile(file: string, root: string): string {
  const [path, prefix] = [withSlashes(file), `${withSlashes(root)}/`];
  return root !== '' && path.startsWith(prefix) ? path.slice(prefix.length) : path;
}

function withSlashes(path: string): string {
  return path.replaceAll('\\', '/').normalize();
}

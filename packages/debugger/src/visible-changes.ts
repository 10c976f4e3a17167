import { join } from 'node:path';
import type { Environment } from '@vibegate/runner/internal';
import { createTemporaryFolder, decodeText, readTree } from '@vibegate/runs/internal';
import type { LibraryExport } from '@vibegate/signature';
import { comparePage } from './docs-evidence.ts';
import { affectedSubjects, type BuiltFix } from './inspect-fix.ts';

/** A file or docs page that agents can read, and that a fix changed. */
export interface VisibleChange {
  readonly target: string;
  readonly source: string;
  /** Empty where there was none. */
  readonly before: string;
  readonly after: string;
}

/** Reads the built result and not the diff, because a doc file or a setup script can bring in text from anywhere. */
export async function readVisibleChanges(fix: BuiltFix): Promise<VisibleChange[]> {
  const changes: VisibleChange[] = [];
  for (const environment of fix.fixed.environments) {
    const { name: target, subject } = environment.target;
    const old = fix.main.environment(target);
    if (old.docsHash === environment.docsHash) continue;
    const pages = subject ? affectedSubjects(fix) : [];
    const earlier = await readVisible(old, pages);
    for (const [source, content] of await readVisible(environment, pages)) {
      const before = earlier.get(source) ?? Buffer.alloc(0);
      if (!content.equals(before)) {
        changes.push({ target, source, before: decodeText(before), after: decodeText(content) });
      }
    }
  }
  return changes;
}

async function readVisible(
  environment: Environment,
  pages: readonly LibraryExport[],
): Promise<Map<string, Buffer>> {
  using workspace = createTemporaryFolder();
  await environment.fillWorkspace(workspace.path);
  const {
    target: { library },
    docsFiles,
    docsFolder,
  } = environment;
  const inWorkspace = [...(await readTree(workspace.path))];
  const visible = new Map(
    inWorkspace.filter(([path]) => docsFolder === null || !path.startsWith(`${docsFolder}/`)),
  );
  // The fixer knows a docs file by its place in the repository, and need not hear of its copy in the package too.
  for (const [path, content] of docsFiles) visible.set(`./${path}`, content);
  const isCopy = (content: Buffer): boolean => [...docsFiles.values()].some((each) => each.equals(content));
  if (library !== null) {
    for (const [path, content] of await readTree(join(workspace.path, 'node_modules', library))) {
      if (!isCopy(content)) visible.set(`${library}/${path}`, content);
    }
  }
  for (const subject of pages) {
    const page = await comparePage(environment, subject);
    if (page) visible.set(`The page of ${subject.name}`, Buffer.from(page.text));
  }
  return visible;
}

import { availableParallelism } from 'node:os';
import type { Audit, Checker, DocsSource } from '@vibegate/checker';
import { runCommand } from '@vibegate/runs';
import { createPool, createTemporaryFolder, quoteForShell } from '@vibegate/runs/internal';

export interface CommandDocs {
  readonly sources: readonly DocsSource[];
  readonly unread: Audit['unread'];
}

const TIMEOUT_MS = 120_000;

/** What a docs command prints: once, or with `{name}` in it, for each of the library's components, hooks and modules. */
export async function readCommandDocs(
  command: string,
  { checker, project }: { readonly checker: Checker; readonly project: string },
): Promise<CommandDocs> {
  const names = command.includes('{name}') ? await checker.listTopics() : [undefined];
  using home = createTemporaryFolder();
  const pool = createPool(availableParallelism());
  const results = await Promise.all(
    names.map((topic) =>
      pool(async () => ({
        topic,
        name: command.replaceAll('{name}', () => topic ?? ''),
        ...(await runCommand(
          command.replaceAll('{name}', () => quoteForShell(topic ?? '')),
          { cwd: project, home: home.path, timeoutMs: TIMEOUT_MS },
        )),
      })),
    ),
  );

  const pages = results.filter(({ outcome, stdout }) => outcome === 'completed' && stdout.trim() !== '');
  const [first] = results;
  if (pages.length === 0) {
    const printed = first?.output.trim().split('\n').slice(-8).join('\n') ?? '';
    throw new Error(
      `The docs command gave no page: with "${first?.name ?? command}", ${first?.reason ?? 'it printed nothing'}.\n${printed}`.trim(),
    );
  }
  return {
    sources: pages.map(({ name, topic, stdout }) => ({ name, topic, text: stdout })),
    // A plain failure only says that the export has no page of its own.
    unread: results
      .filter(({ outcome }) => outcome === 'limited')
      .map(({ name, reason }) => ({ file: name, reason: reason ?? '' })),
  };
}

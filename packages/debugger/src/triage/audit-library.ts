import { readDocs, type Audit, type Checker, type DocsSource } from '@vibegate/checker';
import { readCommandDocs } from './command-docs.ts';

export interface DocsPlaces {
  readonly project: string;
  /** Files, folders or globs, from the current folder or else from the project. */
  readonly docs?: readonly string[];
  /** A command that prints Markdown, with `{name}` for an export's name if it prints one page at a time. */
  readonly docsCommand?: string;
}

/** With no place given, it takes the docs in the library's own package, and gives null if that has none. */
export async function auditLibrary(
  checker: Checker,
  { project, docs, docsCommand }: DocsPlaces,
): Promise<Audit | null> {
  const files = docs
    ? readDocs(docs, [process.cwd(), project])
    : docsCommand === undefined
      ? packagedDocs(checker)
      : [];
  if (files.length === 0 && docsCommand === undefined) return null;
  return auditSources(checker, files, { project, docsCommand });
}

/** Audits these files, and what the docs command prints if there is one. */
export async function auditSources(
  checker: Checker,
  files: readonly DocsSource[],
  { project, docsCommand }: Omit<DocsPlaces, 'docs'>,
): Promise<Audit> {
  const printed =
    docsCommand === undefined ? undefined : await readCommandDocs(docsCommand, { checker, project });
  const audit = await checker.auditDocs([...files, ...(printed?.sources ?? [])]);
  return {
    ...audit,
    drifts: withoutRepeats(audit.drifts, printed?.sources ?? []),
    unread: [...audit.unread, ...(printed?.unread ?? [])],
  };
}

/** A docs command often answers several names with one page. A drift is kept under the name that it is about. */
function withoutRepeats(drifts: Audit['drifts'], printed: readonly DocsSource[]): Audit['drifts'] {
  const topics = new Map(printed.map(({ name, topic }) => [name, topic]));
  const fromCommand = drifts.filter(({ file }) => topics.has(file));
  return drifts.filter((drift) => {
    const same = topics.has(drift.file)
      ? fromCommand.filter(({ signature }) => signature === drift.signature)
      : [drift];
    return (
      drift === (same.find(({ file, signature }) => signature.includes(`:${topics.get(file)}.`)) ?? same[0])
    );
  });
}

function packagedDocs({ libraryFolder }: Checker): DocsSource[] {
  return libraryFolder === null ? [] : readDocs([libraryFolder], [process.cwd()], { mayBeEmpty: true });
}

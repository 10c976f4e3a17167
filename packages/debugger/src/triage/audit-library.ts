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
  const printed =
    docsCommand === undefined ? undefined : await readCommandDocs(docsCommand, { checker, project });
  const sources = [...files, ...(printed?.sources ?? [])];
  if (sources.length === 0) return null;
  const audit = await checker.auditDocs(sources);
  return { ...audit, unread: [...audit.unread, ...(printed?.unread ?? [])] };
}

function packagedDocs({ libraryFolder }: Checker): DocsSource[] {
  return libraryFolder === null ? [] : readDocs([libraryFolder], [process.cwd()], { mayBeEmpty: true });
}

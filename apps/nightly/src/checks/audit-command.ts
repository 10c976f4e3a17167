import { openChecker } from '@vibegate/checker';
import { auditLibrary, auditWorkingTree, type DocsPlaces, type LibraryAudit } from '@vibegate/debugger';
import { count } from '../cli/format-text.ts';
import type { Output } from '../cli/output.ts';
import { findWorkingTree } from './find-working-tree.ts';
import { formatAudit, formatNotCompared, listCompared } from './format-audit.ts';
import type { ProjectOptions } from './project-options.ts';

export type AuditOptions = Partial<ProjectOptions & DocsPlaces> & { readonly config?: string };

export async function auditCommand(options: AuditOptions, output: Output): Promise<void> {
  const audit = await runAudit(options);
  const { drifts, compared, unread } = audit;
  if (drifts.length + unread.length + listCompared(audit).length === 0) {
    const read = `Nothing could be compared: the ${count(compared.pages, 'page')} read had no props, import, example or API heading of ${audit.library}.`;
    throw new Error([read, ...formatNotCompared(audit)].join('\n'));
  }
  output.result(
    audit,
    formatAudit(audit),
    unread.length > 0 ? 'couldNotWork' : drifts.length > 0 ? 'found' : 'done',
  );
}

async function runAudit({ project, library, config, ...places }: AuditOptions): Promise<LibraryAudit> {
  if (library !== undefined) return auditInstalled(library, { ...places, project: project ?? '.' });
  const tree = await findWorkingTree(config);
  return auditWorkingTree({ ...tree, project }, places);
}

async function auditInstalled(library: string, places: DocsPlaces): Promise<LibraryAudit> {
  await using checker = await openChecker({ project: places.project, library });
  const audit = await auditLibrary(checker, places);
  if (audit) return { library, ...audit };
  throw new Error(`The package ${library} ships no docs. Say where they are, with --docs or --docs-command.`);
}

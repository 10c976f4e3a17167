import * as ast from 'typescript/ast';
import type { Source } from '../compiler/programs.ts';
import { findElementFaults } from './element-faults.ts';
import type { Complaint, Fault } from './fault.ts';
import { findImportFault } from './import-faults.ts';
import { locate } from './locate.ts';
import { findOrigin, type Scope } from './origin.ts';
import { explainAnnotated, explainCall, explainElsewhere, libraryFault, ownFault } from './other-faults.ts';

/** Explains one file's diagnostics. Signatures come from the syntax tree and the types, not from wording. */
export async function findFaults(
  scope: Scope,
  file: ast.SourceFile,
  { syntactic, semantic }: Awaited<Source['errors']>,
): Promise<Fault[]> {
  const byElement = new Map<ast.JsxOpeningLikeElement, Complaint[]>();
  const others: Complaint[] = [];
  for (const diagnostic of [...syntactic, ...semantic]) {
    const node = ast.getTokenAtPosition(file, diagnostic.pos);
    const site = locate(node, diagnostic);
    const complaint = { diagnostic, node, site };
    if (site.kind !== 'element') others.push(complaint);
    else byElement.set(site.element, [...(byElement.get(site.element) ?? []), complaint]);
  }
  const faults = await Promise.all([
    ...others.map(async (complaint) => [
      syntactic.includes(complaint.diagnostic) ? ownFault(complaint) : await explain(scope, complaint),
    ]),
    ...[...byElement].map(([element, complaints]) => explainElement(scope, element, complaints)),
  ]);
  return faults.flat();
}

async function explain(scope: Scope, complaint: Complaint): Promise<Fault> {
  const { site } = complaint;
  if (site.kind === 'annotated') return explainAnnotated(scope, complaint, site.type);
  if (site.kind === 'call') return explainCall(scope, complaint, site.call);
  return (await findImportFault(scope, complaint)) ?? explainElsewhere(scope, complaint);
}

async function explainElement(
  scope: Scope,
  element: ast.JsxOpeningLikeElement,
  complaints: readonly Complaint[],
): Promise<Fault[]> {
  const about = await findOrigin(scope, element.tagName);
  const [first] = complaints;
  if (!about || !first) return complaints.map((each) => ownFault(each, element.tagName));

  const blamed = new Set(complaints.flatMap((complaint) => blamedProp(complaint) ?? []));
  const faults = await findElementFaults(scope.checker, element, blamed);
  if (faults.length === 0) return complaints.map((each) => libraryFault(each, about));
  return faults.map(({ kind, prop, node, unsettled }) => ({
    unsettled,
    parts: { kind, component: about.name, prop },
    about,
    node,
    diagnostic: (complaints.find((each) => blamedProp(each) === prop) ?? first).diagnostic,
  }));
}

function blamedProp({ site }: Complaint): string | undefined {
  return site.kind === 'element' ? site.prop : undefined;
}

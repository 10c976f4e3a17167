import type { Anchor } from '@vibegate/signature';
import {
  isBlock,
  isClassElement,
  isFunctionLike,
  isImportDeclaration,
  isStatement,
  type Node,
} from 'typescript/ast';
import type { ProjectView } from '../../compiler/view.ts';
import { ancestorsOf, namesIn } from '../../syntax.ts';
import { compilerLeads } from './compiler-leads.ts';
import { followLead } from './follow-lead.ts';
import type { Lead } from './lead.ts';
import { testLeads } from './test-leads.ts';

const LEAST_WEIGHT = 0.01;
const MOST_LEADS = 200;

/** The code that a failure involves, heaviest first. `token` is where the anchor points. */
export async function findLeads(view: ProjectView, anchor: Anchor, token: Node): Promise<Lead[]> {
  const first =
    anchor.code === 'test' ? await testLeads(view, token) : await compilerLeads(view, anchor, token);
  let waiting = [...enclosingLeads(token), ...first, ...importLeads(token)];
  const found: Lead[] = [];
  while (waiting.length > 0 && found.length < MOST_LEADS) {
    const lead = waiting.reduce((best, each) => (each.weight > best.weight ? each : best));
    found.push(lead);
    waiting = [...waiting, ...(await followLead(view, lead))].filter(
      ({ node, weight, reading }) =>
        weight >= LEAST_WEIGHT && !found.some((each) => each.node === node && each.reading === reading),
    );
  }
  return found;
}

/** The statements around the anchor, from the inside out. Those beyond the nearest function count for less. */
function enclosingLeads(token: Node): Lead[] {
  let weight = 1;
  return ancestorsOf(token).flatMap((node): Lead[] => {
    const isShown = isClassElement(node) || (isStatement(node) && !isBlock(node));
    const leads: Lead[] = isShown ? [{ node, weight, reading: 'text' }] : [];
    if (isFunctionLike(node)) weight *= 0.6;
    return leads;
  });
}

/** The imports that the anchor's statement uses, which a repair often has to add to. */
function importLeads(token: Node): Lead[] {
  const used = new Set(namesIn(ancestorsOf(token).find(isStatement) ?? token).map(({ text }) => text));
  return token
    .getSourceFile()
    .statements.filter(
      (node) => isImportDeclaration(node) && namesIn(node).some(({ text }) => used.has(text)),
    )
    .map((node) => ({ node, weight: 0.2, reading: 'text' }));
}

import { isBlock, isFunctionLike, isStatement, type Node } from 'typescript/ast';
import type { ProjectView } from '../../compiler/view.ts';
import { ancestorsOf } from '../../syntax.ts';
import { declarationsUsedIn } from './declarations.ts';
import { shareOut, type Lead } from './lead.ts';

/** Where a failing line leads first: to what it calls, then to what the rest of its test calls. */
export async function testLeads(view: ProjectView, token: Node): Promise<Lead[]> {
  const around = ancestorsOf(token);
  const statement = around.find((node) => isStatement(node) && !isBlock(node)) ?? token;
  const test = ancestorsOf(statement).find(isFunctionLike) ?? statement;
  const [ofLine, ofTest] = await Promise.all([
    declarationsUsedIn(view, [statement]),
    declarationsUsedIn(view, [test]),
  ]);
  return [...shareOut(ofLine, 1, 'behaviour'), ...shareOut(ofTest, 0.7, 'behaviour')];
}

import { isNoSubstitutionTemplateLiteral, isStringLiteral, type Node } from 'typescript/ast';
import type { ProjectView } from '../compiler/view.ts';

/** The project's file that an import's path leads to, even one that exports nothing and so has no symbol. */
export async function resolveModule(view: ProjectView, specifier: Node): Promise<string | undefined> {
  if (!isStringLiteral(specifier) && !isNoSubstitutionTemplateLiteral(specifier)) return undefined;
  const resolved = await view.program.getResolvedModuleFromModuleSpecifier(specifier);
  return resolved && view.pathOf(resolved.resolvedFileName);
}

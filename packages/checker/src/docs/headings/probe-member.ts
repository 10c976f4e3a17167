import * as ast from 'typescript/ast';
import { SymbolFlags, type Checker, type Symbol as TypeSymbol, type Type } from 'typescript/async';
import { analyse } from '../../code/analyse.ts';
import { lineOf } from '../../code/syntax.ts';
import type { Library } from '../../library/library.ts';
import { mayHaveMember, UNTYPED } from '../../library/own-types.ts';
import { signaturesOf } from '../../library/props.ts';
import type { Binding } from '../examples/example-names.ts';

/** What the types say of a name: that they have it, that they cannot tell, or the error that using it gives. */
export type Verdict = 'present' | 'unknown' | { readonly signature: string };

export interface Owner extends Binding {
  /** The member is meant to be one of what it returns. */
  readonly isCalled?: boolean;
}

/** Docs write `Owner.member` for a member of the value itself, of what it makes, and of the type of that name. */
export function probeMember(library: Library, owner: Owner, member: string): Promise<Verdict> {
  const code = [
    `${owner.declare('owner')} declare const instance: owner;`,
    `(${owner.isCalled ? 'await' : 'new'} owner()).${member};`,
    `owner.${member};`,
    `instance.${member};`,
  ];
  return library.compiler.compile({ 'vibegate-probe.ts': code.join('\n') }, async (compilation) => {
    const { checker, sources } = compilation;
    const uses = sources
      .flatMap(({ file }) => [...file.statements].filter(ast.isExpressionStatement))
      .slice(-3);
    const value = uses[1]?.expression;
    if (!value || !ast.isPropertyAccessExpression(value)) return 'unknown';
    const local = await checker.getSymbolAtLocation(value.expression);
    const symbol = local && local.flags & SymbolFlags.Alias ? await checker.getAliasedSymbol(local) : local;
    if (!symbol) return 'unknown';
    // A namespace's types are no members of its value.
    if (symbol.flags & SymbolFlags.Module && (await checker.getMemberInModuleExports(symbol, member))) {
      return 'present';
    }
    const types = await typesOf(checker, symbol);
    if (types.length === 0) return 'unknown';
    const verdicts = await Promise.all(types.map((type) => mayHaveMember(checker, type, member)));
    if (verdicts.includes(true)) return 'present';

    const lines = uses.map(lineOf);
    const faults = (await analyse(compilation, library.name)).flatMap((each) => each.faults);
    const fault = faults.find(
      ({ finding, diagnostic }) => lines.includes(finding.line) && [2339, 2551].includes(diagnostic.code),
    );
    return fault ? { signature: fault.finding.signature } : 'unknown';
  });
}

async function typesOf(checker: Checker, symbol: TypeSymbol): Promise<Type[]> {
  const value = symbol.flags & SymbolFlags.Value ? [await checker.getTypeOfSymbol(symbol)] : [];
  const declared = symbol.flags & SymbolFlags.Type ? [await checker.getDeclaredTypeOfSymbol(symbol)] : [];
  const signatures = (await Promise.all(value.map(signaturesOf))).flat();
  const made = await Promise.all(signatures.map((signature) => signature.getReturnType()));
  const awaited = await Promise.all(made.map(async (type) => (await checker.getAwaitedType(type)) ?? type));
  return [...value, ...declared, ...made, ...awaited].filter(({ flags }) => !(flags & UNTYPED));
}

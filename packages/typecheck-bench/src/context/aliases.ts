import { SymbolFlags, type Checker, type Symbol as CompilerSymbol } from 'typescript/async';

/** A symbol, then each import or re-export that it passes through, then what it stands for if that exists. */
export async function followAliases(
  checker: Checker,
  symbol: CompilerSymbol | undefined,
): Promise<CompilerSymbol[]> {
  const chain: CompilerSymbol[] = [];
  let next = symbol;
  while (next && !chain.includes(next)) {
    chain.push(next);
    next = next.flags & SymbolFlags.Alias ? await checker.getImmediateAliasedSymbol(next) : undefined;
  }
  return chain;
}

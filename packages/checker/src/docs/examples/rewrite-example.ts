import { belongsTo } from '../../library/library-package.ts';

export interface RequiredModule {
  readonly specifier: string;
  /** Whether it is taken apart at once, as a named import would do, or kept whole, as a default import would. */
  readonly isTakenApart: boolean;
}

export interface RewrittenExample {
  readonly code: string;
  /** By the name that now stands for each. */
  readonly required: ReadonlyMap<string, RequiredModule>;
}

/** What stands for code that an example leaves out. */
export const OMISSION = '/* … */';

const REQUIRE =
  /(\}\s*=\s*|\bimport\s+[\w$]+\s*=\s*)?(?<![\w$.])require\([ \t]*(['"`])([\w@./~-]+)\2[ \t]*\)(?=(\s*[.(]|))/g;
// Not a spread, nor a prop's value, nor the end of a sentence.
const ELLIPSIS = /(?<=(?:^|[,(;]|(?<!=)\{)[ \t]*)(?:\.{3}|…)(?=[ \t]*(?:$|[)}]|,|\/\/)),?/gm;

/**
 * To the compiler `require` gives `any`, so each of the library is replaced by a name that an import can supply. A `...`
 * for code that was left out becomes a comment. No line moves.
 */
export function rewriteExample(library: string, text: string): RewrittenExample {
  const required = new Map<string, RequiredModule>();
  const code = text
    .replace(/^#!.*/, '')
    .replaceAll(ELLIPSIS, OMISSION)
    .replaceAll(REQUIRE, (call, before: string = '', _, specifier: string, next: string) => {
      if (!belongsTo(library, specifier) || before.startsWith('import')) return call;
      const isTakenApart = next.endsWith('.') || (before !== '' && next === '');
      const name = `${isTakenApart ? 'exports' : 'module'}$${specifier.replaceAll(/\W/g, '$')}`;
      required.set(name, { specifier, isTakenApart });
      return before + name;
    });
  return { code, required };
}

/** Whether code has a comment, which may stand for what was left out. A URL is none. */
export function hasComment(code: string): boolean {
  return /\/\*|(?<!:)\/\/ /.test(code);
}

import { formatSignature } from '@vibegate/signature';
import { checkFiles } from '../code/check-files.ts';
import { belongsTo, isExportedSubpath } from '../library/library-package.ts';
import type { Library } from '../library/library.ts';
import { describeModule } from '../library/module-shape.ts';
import type { Drift, Snippet } from './docs-page.ts';
import { readImports } from './import-statements.ts';

const REASON = 'The docs show an import that does not exist.';

/** Null when the statement is not an import from the library, or is only a sketch of one. */
export async function checkImport(library: Library, { code, line }: Snippet): Promise<Drift[] | null> {
  const [statement] = readImports(code);
  if (!statement || !belongsTo(library.name, statement.specifier) || statement.specifier.includes('...')) {
    return null;
  }
  const { specifier, words } = statement;
  // To the compiler, a style sheet exists or not by the project's `declare module`, whatever the package has.
  // What `require` and `import()` give is checked where the example uses it.
  const isCall = /\b(?:require|import)\(/.test(code);
  if (isCall && specifier === library.name) return [];
  if (words.length === 0 || isCall || /\.(?:s?css|less|svg|json)$/.test(specifier)) {
    const signature = formatSignature({ kind: 'unknown-module', specifier });
    const exists =
      isExportedSubpath(library, specifier) ||
      (isCall && (await describeModule(library, specifier)).names.size > 0);
    return exists ? [] : [{ signature, reason: REASON, quote: code, line }];
  }

  const { findings, masked } = await checkFiles(library.compiler, library.name, {
    'vibegate-probe.ts': code,
  });
  if (masked.includes('*')) return null;
  return findings
    .filter(({ signature }) =>
      signature.startsWith('unknown-module:')
        ? !isExportedSubpath(library, specifier)
        : signature.startsWith('unknown-export:'),
    )
    .map(({ signature, line: offset }) => ({
      signature,
      reason: REASON,
      quote: code,
      line: line + offset - 1,
    }));
}

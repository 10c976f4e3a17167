import { parseSignature, type Finding, type LibraryExport } from '@vibegate/signature';
import type { Code, Nodes } from 'mdast';
import { checkFiles } from '../code/check-files.ts';
import type { Compiler } from '../compiler/compiler.ts';
import { belongsTo } from '../library/library-package.ts';

export interface DocsPage {
  readonly compiler: Compiler;
  readonly library: string | null;
  readonly subject: LibraryExport;
  readonly markdown: string;
}

const IMPORT_STATEMENT =
  /\bimport\s+(?:type\s+)?(?:[\w$]+\s*,?\s*)?(?:\{[^}]*\}\s*)?from\s*(['"])([^'"\n]+)\1/g;

// A sketch such as `<Toast type="...">...</Toast>` does not claim to be whole.
const PLACEHOLDER = /["'>]\s*(?:\.{3}|…)\s*["'<]/;

/** The errors in the library imports that a page shows, wherever it shows them. */
export async function checkImports({ compiler, library, markdown }: DocsPage): Promise<Finding[]> {
  const statements = [...markdown.matchAll(IMPORT_STATEMENT)].filter((match) =>
    belongsTo(library, match[2] ?? ''),
  );
  if (statements.length === 0) return [];
  const probes = Object.fromEntries(statements.map(([statement], index) => [`probe-${index}.ts`, statement]));
  return (await checkFiles(compiler, library, probes)).findings.filter(({ about }) => about !== null);
}

/** The errors in how the page's examples use its subject. Null when no example that parses uses it. */
export async function checkExamples(
  { compiler, library, subject }: DocsPage,
  tree: Nodes,
): Promise<Finding[] | null> {
  const root = subject.name.replace(/\..*/, '');
  let findings: Finding[] | null = null;
  for (const { value } of codeBlocks(tree).filter((code) => code.value.includes(subject.name))) {
    if (PLACEHOLDER.test(value)) continue;
    const isImported = [...value.matchAll(IMPORT_STATEMENT)].some(([text]) =>
      text.split(/[^\w$]+/).includes(root),
    );
    const prelude = isImported ? '' : `import { ${root} } from ${JSON.stringify(subject.specifier)};\n`;
    const result = await checkFiles(compiler, library, { 'example.tsx': prelude + value });
    // The errors of a fragment that does not parse mean nothing.
    if (result.masked.includes('*')) continue;
    const own = result.findings.filter(({ about, signature }) => {
      const parts = parseSignature(signature);
      return about?.name === subject.name && (!('specifier' in parts) || subject.name !== root);
    });
    if (own.length > 0 || result.uses.includes(subject.name)) findings = [...(findings ?? []), ...own];
  }
  return findings;
}

function codeBlocks(node: Nodes): Code[] {
  if (node.type === 'code') {
    return /^([jt]sx?|typescript|javascript)$/i.test(node.lang ?? 'tsx') ? [node] : [];
  }
  return 'children' in node ? node.children.flatMap(codeBlocks) : [];
}

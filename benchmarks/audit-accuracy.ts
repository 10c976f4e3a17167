// Usage: pnpm benchmark:audit PROJECT PACKAGE...
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { openChecker, readDocs, type DocsSource } from '../packages/checker/src/index.ts';

interface Fault {
  /** Finds the names in the docs that could be changed. It knows nothing of how the audit reads them. */
  readonly shown: RegExp;
  /** How the types must declare a name for it to be the library's. */
  readonly declared: (name: string) => string;
}

const FAULTS: Record<string, Fault> = {
  export: {
    shown: /(?<=import [^;'"]{0,200})\b\w{4,}(?=[\w\s,]*\} from)/g,
    declared: (name) => String.raw`(?:function|class|const) ${name}\b`,
  },
  method: {
    shown: /(?<=[\w)]\.)[a-z]\w{2,}(?=\()/g,
    declared: (name) => String.raw`^\s+${name}(?:<.*>)?(?:\(|: [(<])`,
  },
  option: {
    shown: /(?<=^\s+|[{,] )[a-z]\w{2,}(?=: )/gm,
    declared: (name) => String.raw`^\s+(?:readonly )?${name}\?:`,
  },
  literal: {
    shown: /(?<=[(:=] ?['"])[a-z][\w-]{2,}(?=['"])/gi,
    declared: (name) => String.raw`\| ['"]${name}['"]|['"]${name}['"] \|`,
  },
};
const PLANTED_OF_EACH = 4;
const SUFFIX = 'Former';
// Renaming `then` or `log` would change more than the library's API.
const STANDARD = new Set(
  [Array.prototype, Promise.prototype, String.prototype, Object, console].flatMap(Object.getOwnPropertyNames),
);

const [folder = '.', ...libraries] = process.argv.slice(2);
const project = resolve(folder);

for (const library of libraries) {
  await using checker = await openChecker({ project, library });
  const home = join(project, 'node_modules', library);
  const docs = readDocs(['.'], [home]);
  const { drifts } = await checker.auditDocs(docs);
  console.log(`${library}: ${drifts.length} drifts as published`);
  for (const { source, reason, quote } of drifts) console.log(`    ${source}: ${reason} > ${quote}`);

  for (const [kind, fault] of Object.entries(FAULTS)) {
    const names = chooseNames(docs, readTypes(home), fault);
    if (names.length === 0) continue;
    const audit = await checker.auditDocs(docs.map((page) => rename(page, names, kind === 'literal')));
    const said = [...audit.drifts, ...audit.repeats].map(
      ({ signature, reason, message }) => `${signature} ${reason} ${kind === 'literal' ? message : ''}`,
    );
    const missed = names.filter((name) => !said.some((text) => text.includes(name + SUFFIX)));
    console.log(
      `  ${kind}: ${names.length - missed.length} of ${names.length} found`,
      ...missed.map((name) => `-${name}`),
    );
  }
}

function readTypes(home: string): string {
  return readdirSync(home, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.d\.[cm]?ts$/.test(path) && !path.includes('node_modules'))
    .map((path) => readFileSync(join(home, path), 'utf8').replaceAll(/\/\*.*?\*\//gs, ''))
    .join('\n');
}

/** The first few by their hash, which is a choice at random that every run repeats. */
function chooseNames(docs: readonly DocsSource[], types: string, { shown, declared }: Fault): string[] {
  const code = docs.flatMap(({ text }) => text.match(/^ *```(?:[cm]?[jt]sx?|\w+script)\b.*?```/gms) ?? []);
  const hash = (name: string): string => createHash('sha256').update(name).digest('hex');
  return [...new Set(code.join('\n').match(shown))]
    .filter((name) => !STANDARD.has(name) && new RegExp(declared(name), 'm').test(types))
    .toSorted((left, right) => hash(left).localeCompare(hash(right)))
    .slice(0, PLANTED_OF_EACH);
}

/** Everywhere, as if the library had changed the name and the docs had not. */
function rename(page: DocsSource, names: readonly string[], isQuoted: boolean): DocsSource {
  const words = `(?:${names.join('|')})`;
  const pattern = isQuoted ? `(?<=['"])${words}(?=['"])` : String.raw`(?<![\w$/'"-])${words}(?![\w$/'"-])`;
  return { ...page, text: page.text.replaceAll(new RegExp(pattern, 'g'), `$&${SUFFIX}`) };
}

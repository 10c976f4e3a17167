import { posix } from 'node:path';
import type { Audit, AuditedDrift } from '@vibegate/checker';
import { findDrifts, unknownName } from '@vibegate/classifier/internal';
import type { Environment } from '@vibegate/runner/internal';
import { decodeText } from '@vibegate/runs/internal';
import { parseSignature, type Finding } from '@vibegate/signature';
import type { FailureDocs } from './docs-evidence.ts';

export interface DocsLine {
  readonly file: string;
  readonly line: number;
}

const MOST_MENTIONS = 5;

const audits = new WeakMap<Environment, Promise<Audit>>();

/** A file is about everything, so only what the files say of this very mistake counts. */
export async function readDocsFilesFor(environment: Environment, example: Finding): Promise<FailureDocs> {
  const audit = await auditDocsFiles(environment);
  // The signature of an error in the agent's own code may be an example's by chance.
  const drifts = findDrifts(listDrifts(audit), example)
    .filter(({ message }) => example.about || message === example.message)
    .map((drift) => ({
      ...drift,
      reason: `${drift.reason} It is in ${drift.source}.`,
    }));
  const name = (drifts[0]?.absent ?? unknownName(example))?.replace(/.*\./, '');
  const doubts = audit.passedOver.flatMap(({ signature, ...rest }) =>
    signature ? { ...rest, signature } : [],
  );
  const places = [
    ...findDrifts(doubts, example),
    ...(name && example.about ? findMentions(environment, name, example.signature) : []),
  ]
    .filter(({ file, line }) => !drifts.some((drift) => drift.file === file && drift.line === line))
    .map(({ file, line }) => `${file}:${line}`);
  const mentions = [...new Set(places)].slice(0, MOST_MENTIONS);
  const gap = drifts.length === 0 ? describeGap(audit, example) : null;
  return gap === null
    ? { status: 'compared', drifts, mentions }
    : { status: 'not-compared', reason: gap, mentions };
}

/** The docs files and the guide against the types, once for each environment. */
export function auditDocsFiles(environment: Environment): Promise<Audit> {
  const sources = (): { name: string; path: string; text: string }[] =>
    [...readDocsTexts(environment)].map(([name, text]) => ({ name, path: name, text }));
  const audit = audits.get(environment) ?? environment.checker.auditDocs(sources());
  audits.set(environment, audit);
  return audit;
}

/** Every place, where an audit lists a fault once for each file. */
export function listDrifts({ drifts, repeats }: Audit): AuditedDrift[] {
  return [...drifts, ...repeats];
}

/** By their path in the repository, with the guide where it would be. */
export function readDocsTexts({ docsFiles, guide, target }: Environment): Map<string, string> {
  const texts = [...docsFiles].map(([path, content]) => [path, decodeText(content)] as const);
  const guidePath = posix.join(target.project, target.guide);
  return new Map(guide === '' || docsFiles.has(guidePath) ? texts : [...texts, [guidePath, guide]]);
}

/** The lines that have a name as code, a table or a heading would, and not as a plain word. The signature tells an option from a member. */
export function findMentions(environment: Environment, name: string, signature = ''): DocsLine[] {
  const word = String.raw`${name.replaceAll(/\W/g, String.raw`\$&`)}(?![\w$-])`;
  const asOption = String.raw`(?<![\w$.-])${word}(?:\??:|=)`;
  const asMember = String.raw`(?<!\.)\.${word}|(?<![\w$-])${word}\(`;
  // `body.json()` says nothing of an option `json`.
  const inCode = /^(bad-call|unknown-prop):/.test(signature) ? asOption : asMember;
  const pattern = new RegExp(String.raw`(?:[\x60<]|\*\*|^#+ |\| *)${word}|${inCode}`);
  return [...readDocsTexts(environment)].flatMap(([file, text]) =>
    text
      .split(/\r\n?|\n/)
      .flatMap((content, index) => (pattern.test(content) ? { file, line: index + 1 } : [])),
  );
}

/** Why an audit says nothing of a finding's subject, or null when it covers it. */
export function describeGap({ compared }: Audit, { signature, about }: Finding): string | null {
  const parts = parseSignature(signature);
  if ('specifier' in parts) return null;
  if (!about?.name) return 'the error names no export to look up';
  const { name } = about;
  const isCovered =
    'prop' in parts
      ? compared.inExamples.includes(name) || compared.components.includes(name)
      : compared.inExamples.some(
          (each) => each === name || (parts.kind === 'other' && each.startsWith(`${name}.`)),
        );
  return isCovered ? null : `they have no ${'prop' in parts ? 'props and no ' : ''}example of ${name}`;
}

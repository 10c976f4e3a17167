import { posix } from 'node:path';
import type { Checker } from '@vibegate/checker';
import { parseSignature, type Finding } from '@vibegate/signature';
import { breachOf } from './compiler-faults.ts';
import { findDuplicates } from './duplicates.ts';
import { judgeAttributes, judgeTag } from './markup.ts';
import type { RubricScore, RubricSettings } from './rubric.ts';
import { pointsOf } from './settings.ts';
import type { Files } from './source-text.ts';
import { survey, type Survey } from './survey.ts';
import { price, total, type Breach } from './tally.ts';

/** Scores one attempt, from its syntax and the library's real types. Calls made together share a program. */
export async function scoreRubric(
  checker: Checker,
  files: Files,
  settings: RubricSettings = {},
): Promise<RubricScore> {
  const [surveyed, values] = await Promise.all([survey(checker, files), checker.listValues()]);
  const exported = new Set(values.map(({ name }) => name));
  assertControlsExist(settings, exported);
  const { checked, elements, literals } = surveyed;
  const findings = checked.findings.filter((each) => !importsOwnSheet(each, files));
  const duplicates = await Promise.all(elements.map((element) => findDuplicates(checker, element)));
  const breaches = [
    ...findings.flatMap((each) => breachOf(each) ?? []),
    ...elements.flatMap((element) => [...judgeTag(element, exported, settings), ...judgeAttributes(element)]),
    ...literals.map(hardCoded),
    ...duplicates.flat(),
  ];
  const deductions = price(breaches, files, settings);
  // Code that does not compile is still wrong when its rule is off.
  const errors = findings.filter((each) => {
    const rule = breachOf(each)?.rule;
    return rule === undefined || pointsOf(rule, settings) === 0;
  });
  const used = findUsed(surveyed, exported);
  const zeroed = checked.isEmpty ? 'empty' : used.length === 0 ? 'no-library' : null;
  return {
    score: total(deductions, zeroed),
    deductions,
    errors,
    zeroed,
    uses: [...new Set([...checked.uses, ...used])].toSorted(),
    masked: findMasked(surveyed),
  };
}

function assertControlsExist({ controls = {} }: RubricSettings, exported: ReadonlySet<string>): void {
  for (const [tag, name] of Object.entries(controls)) {
    if (name === null || exported.has(name)) continue;
    throw new Error(
      `The rubric's controls give ${name} for "${tag}", but the library has no such export. Name one that it has, or null.`,
    );
  }
}

/** The compiler knows nothing of style sheets, but these are there. */
function importsOwnSheet({ file, signature }: Finding, files: Files): boolean {
  const parts = parseSignature(signature);
  if (parts.kind !== 'unknown-module' || !/^\..*\.css$/.test(parts.specifier)) return false;
  const sheet = posix.join(posix.dirname(file), parts.specifier);
  return Object.keys(files).some((path) => posix.normalize(path) === sheet);
}

function hardCoded({ rule, file, line, evidence, component }: Survey['literals'][number]): Breach {
  const message = `A hard-coded ${rule === 'hardcoded-color' ? 'colour' : 'pixel value'} does not follow the theme.`;
  return { rule, file, line, evidence, signature: `rubric:${rule}`, message, component, prop: null };
}

/** What is rendered or called, and exists. A type or a constant puts nothing of the library on the page. */
function findUsed({ checked, elements, calls }: Survey, exported: ReadonlySet<string>): string[] {
  const unresolved = checked.masks
    .filter(({ kind }) => kind === 'failed-import')
    .map(({ subject }) => subject);
  return [...elements.flatMap(({ origin }) => origin?.name ?? []), ...calls].filter(
    (name) => checked.uses.includes(name) || (exported.has(name) && !unresolved.includes(name)),
  );
}

function findMasked({ checked, unseen }: Survey): string[] {
  const subjects = checked.masks
    // Sound code narrows too, and any text is a class name, so a CSS module with no types hides nothing.
    .filter(({ onlyNarrows, subject }) => !onlyNarrows && !subject?.endsWith('.className'))
    .flatMap(({ subject }) => subject ?? []);
  return subjects.includes('*') ? ['*'] : [...new Set([...subjects, ...unseen])].toSorted();
}

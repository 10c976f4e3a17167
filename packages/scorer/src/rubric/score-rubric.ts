import { posix } from 'node:path';
import type { Checker } from '@vibegate/checker';
import { parseSignature, type Finding } from '@vibegate/signature';
import { breachOf, withoutClosingTags } from './compiler-faults.ts';
import { findDuplicates } from './duplicates.ts';
import { judgeAttributes, judgeTag } from './markup.ts';
import type { RubricScore, RubricSettings } from './rubric.ts';
import { pointsOf } from './settings.ts';
import type { Files } from './source-text.ts';
import { survey, type Survey, type SurveyedElement } from './survey.ts';
import { price, total, type Breach } from './tally.ts';

const ASSET = /\.(?:css|s[ac]ss|less|svg|png|jpe?g|gif|webp|avif|woff2?)$/;
const UNREAD_SHEET = /^\..*\.(?:s[ac]ss|less)$/;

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
  const findings = withoutClosingTags(surveyed).filter((each) => !importsRealFile(each, files, checker));
  const duplicates = await Promise.all(elements.map((element) => findDuplicates(checker, element)));
  const compiled = findings.flatMap((each) => breachOf(each) ?? []);
  const overlooked = [...elements.flatMap(strayProps), ...missingSheets(surveyed, checker)].filter(
    ({ file, line, signature }) =>
      !compiled.some((each) => each.file === file && each.line === line && each.signature === signature),
  );
  const breaches = [
    ...compiled,
    ...overlooked,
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

/** The compiler knows nothing of style sheets and images, but these are there. */
function importsRealFile({ file, signature }: Finding, files: Files, checker: Checker): boolean {
  const parts = parseSignature(signature);
  if (parts.kind !== 'unknown-module' || !ASSET.test(parts.specifier)) return false;
  if (!parts.specifier.startsWith('.')) return checker.isPackageFile(parts.specifier) === true;
  const sheet = posix.join(posix.dirname(file), parts.specifier);
  return Object.keys(files).some((path) => posix.normalize(path) === sheet);
}

function missingSheets({ sheetImports }: Survey, checker: Checker): Breach[] {
  return sheetImports
    .filter(({ specifier }) => checker.isPackageFile(specifier) === false)
    .map(({ specifier, ...place }) => ({
      ...place,
      rule: 'wrong-import',
      signature: `unknown-module:${specifier}`,
      message: `There is no module ${specifier}.`,
      component: null,
      prop: null,
    }));
}

function strayProps({ origin, strays }: SurveyedElement): Breach[] {
  const component = origin?.name ?? null;
  return strays.map(({ name, ...place }) => ({
    ...place,
    rule: 'unknown-prop',
    signature: `unknown-prop:${component}.${name}`,
    message: `${component} has no prop ${name}.`,
    component,
    prop: name,
  }));
}

function hardCoded({ rule, file, line, evidence, component }: Survey['literals'][number]): Breach {
  const message = `A hard-coded ${rule === 'hardcoded-color' ? 'colour' : 'pixel value'} does not follow the theme.`;
  return { rule, file, line, evidence, signature: `rubric:${rule}`, message, component, prop: null };
}

/** What is rendered or called, and exists. A type or a constant puts nothing of the library on the page. */
function findUsed({ checked, invoked }: Survey, exported: ReadonlySet<string>): string[] {
  const unresolved = checked.masks
    .filter(({ kind }) => kind === 'failed-import')
    .map(({ subject }) => subject);
  return invoked.filter(
    (name) => checked.uses.includes(name) || (exported.has(name) && !unresolved.includes(name)),
  );
}

function findMasked({ checked, unseen, sheetImports }: Survey): string[] {
  const subjects = checked.masks
    // Sound code narrows too, and any text is a class name, so a CSS module with no types hides nothing.
    .filter(({ onlyNarrows, subject }) => !onlyNarrows && !subject?.endsWith('.className'))
    .flatMap(({ subject }) => subject ?? []);
  const unread = sheetImports.map(({ specifier }) => specifier).filter((each) => UNREAD_SHEET.test(each));
  return subjects.includes('*') ? ['*'] : [...new Set([...subjects, ...unseen, ...unread])].toSorted();
}

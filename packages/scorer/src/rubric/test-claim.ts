import type { Checker } from '@vibegate/checker';
import type { LibraryExport } from '@vibegate/signature';
import { normalise } from '../styling/values.ts';
import { controlNames, isRawLayout, layoutNames } from './counterparts.ts';
import { findDuplicates } from './duplicates.ts';
import { findRawValues } from './raw-values.ts';
import type { RubricClaim, RubricDeduction, RubricRule, RubricSettings } from './rubric.ts';
import type { SurveyedElement } from './survey.ts';

export const COUNTED = 'it is already counted';

/** A claim whose quote is where it says, with what is known of that place. */
export interface Hearing {
  readonly checker: Checker;
  readonly settings: RubricSettings;
  readonly exported: ReadonlyMap<string, LibraryExport>;
  readonly masked: readonly string[];
  readonly claim: RubricClaim;
  /** The cited line, less its comments and visible text. */
  readonly code: string;
  /** The elements that are written or styled on that line, the likeliest first. */
  readonly elements: readonly SurveyedElement[];
}

export type Upheld = Pick<RubricDeduction, 'signature' | 'component' | 'prop'> & {
  readonly element?: SurveyedElement;
  /** The part of the quote that is at fault. */
  readonly evidence?: string;
};

/** A string says why the claim cannot stand. */
type Outcome = Upheld | string;

export async function testClaim(rule: RubricRule, hearing: Hearing): Promise<Outcome> {
  switch (rule) {
    case 'unknown-prop':
    case 'bad-prop-value':
      return testProp(rule, hearing);
    case 'wrong-import':
      return 'the compiler finds no wrong import there';
    case 'raw-layout':
    case 'raw-control':
      return testTag(rule, hearing);
    case 'inline-style':
      return (
        testAttribute(
          rule,
          /^styles?$|Style$/,
          /\.style\b(?:\.\w+|\[.*\])?\s*=(?![=>])|\.style\.setProperty\b|\bassign\([^,]*\.style\b/,
          hearing,
        ) ?? 'the line sets no style'
      );
    case 'class-name':
      return (
        testAttribute(
          rule,
          /^class$|[cC]lassNames?$/,
          /\.className\s*\+?=(?![=>])|\.classList\.(?:add|toggle)\b/,
          hearing,
        ) ?? 'the line sets no class'
      );
    case 'hardcoded-color':
    case 'hardcoded-pixel':
      return testValue(rule, hearing);
    case 'css-duplicates-prop':
      return testDuplicate(hearing);
    case 'non-idiomatic':
      return testIdiom(hearing);
  }
}

/** The compiler has judged every prop that it could see, so a claim stands only where it could not. */
async function testProp(rule: RubricRule, { checker, masked, claim, elements }: Hearing): Promise<Outcome> {
  const word = claim.prop ?? /([\w-]+)\s*[=:]/.exec(claim.evidence)?.[1] ?? claim.evidence.trim();
  const element = elements.find(({ origin, props }) => origin && props.some(({ name }) => name === word));
  const given = element?.props.findLast(({ name }) => name === word);
  if (!element?.origin || !given) return `no component of the library is given a prop ${word} there`;
  const component = element.origin.name;
  const upheld = { signature: `${rule}:${component}.${word}`, component, prop: word, element };
  const props = await checker.propsOf(element.origin);
  if (!props) return `the library has no component ${component}`;
  const exists = word === 'key' || word.includes('-') || props.some(({ name }) => name === word);
  const isUnseen = ['*', component, `${component}.${word}`].some((each) => masked.includes(each));
  if (rule === 'unknown-prop') {
    if (exists) return `${component} has the prop ${word}`;
    // The compiler lets a spread carry any prop.
    return isUnseen || given.evidence.startsWith('{') ? upheld : `${word} compiles on ${component}`;
  }
  if (!exists) return `${component} has no prop ${word} whose value could be wrong`;
  if (!isUnseen) return `the value of ${word} compiles`;
  const [own] = (await checker.ownPropsOf(element.origin, [word])) ?? [];
  const fits =
    own &&
    given.values.length > 0 &&
    given.values.every((value) => own.takesAnyText || own.words.includes(value));
  return fits ? `${component}'s ${word} takes that value` : upheld;
}

function testTag(rule: RubricRule, { settings, exported, claim, elements }: Hearing): Outcome {
  const element = elements.find(({ tag }) => tag !== undefined);
  const quotesOther =
    elements[0] !== element &&
    elements[0] &&
    claim.evidence.includes(elements[0].evidence) &&
    !claim.evidence.includes(element?.evidence ?? '');
  if (!element || quotesOther) return 'no HTML element is written there';
  const names =
    rule === 'raw-layout'
      ? [claim.component, ...layoutNames(element)]
      : (controlNames(element, settings) ?? [claim.component]);
  const component = names.find((name) => name !== undefined && exported.has(name)) ?? null;
  if (rule === 'raw-control' && component === null) {
    return `the library has no component for this <${element.tag}>`;
  }
  const mayBeLayout =
    isRawLayout(element, settings) || (!settings.layoutTags && !element.isAdopted && element.isStyled);
  if (rule === 'raw-layout' && !mayBeLayout) return `this <${element.tag}> is not layout`;
  return { signature: `rubric:${rule}:${element.tag}`, component, prop: null, element };
}

/** A variable that is named `styles` or `className` sets nothing: an element must be given it, or the DOM. */
function testAttribute(
  rule: RubricRule,
  prop: RegExp,
  inDom: RegExp,
  { claim, code, elements }: Hearing,
): Upheld | undefined {
  const upheld = { signature: `rubric:${rule}`, prop: null };
  if (inDom.test(code)) return { ...upheld, component: null };
  const element = elements.find(({ props }) =>
    props.some(({ name, line }) => prop.test(name) && line === claim.line),
  );
  return element && { ...upheld, component: element.origin?.name ?? null, element };
}

function testValue(rule: RubricRule, { claim, code, elements }: Hearing): Outcome {
  // Without its quotes and brackets, a line of script reads well enough as a CSS value.
  const value = code
    .replaceAll(/['"`{}[\];=<>]/g, ' ')
    .replaceAll(/[\w.$]+\(/g, (call) => call.replace(/.*\./, ''));
  const quoted = findRawValues('', value, 'library').find(
    (each) => each.rule === rule && claim.evidence.includes(each.text),
  );
  if (!quoted) {
    return `the quote holds no hard-coded ${rule === 'hardcoded-color' ? 'colour' : 'pixel value'}`;
  }
  return {
    signature: `rubric:${rule}`,
    component: elements[0]?.origin?.name ?? null,
    prop: null,
    evidence: quoted.text,
  };
}

async function testDuplicate({ checker, claim, elements }: Hearing): Promise<Outcome> {
  const element = elements.find(({ origin, isStyled }) => origin && isStyled);
  if (!element?.origin) return 'no component of the library is given CSS there';
  const component = element.origin.name;
  if (claim.prop === undefined) return 'it names no prop to use';
  const [own] = (await checker.ownPropsOf(element.origin, [claim.prop])) ?? [];
  if (!own || /^(?:x?style|sx|css|className|children)$/.test(own.name)) {
    return `${component} has no prop ${claim.prop} of its own to use`;
  }
  // CSS that is paid for is not paid for again because a second prop would do too.
  const words = new Set(claim.evidence.match(/[\w-]+/g)?.map(normalise));
  const named = element.css.filter(({ declaration }) => words.has(normalise(declaration.property)));
  const meant = named.length > 0 ? named : element.css;
  const counted = await Promise.all(
    meant.map((each) => findDuplicates(checker, { ...element, css: [each] })),
  );
  if (counted.length > 0 && counted.every((each) => each.length > 0)) return COUNTED;
  return {
    signature: `rubric:css-duplicates-prop:${component}.${own.name}`,
    component,
    prop: own.name,
    element,
  };
}

async function testIdiom({ checker, exported, claim, elements: [element] }: Hearing): Promise<Outcome> {
  // Models write `<Card>` and "Card, Stack" too.
  const [name] = /[\w$]+(?:\.[\w$]+)*/.exec(claim.component ?? '') ?? [];
  const isOnElement = name === undefined || name === element?.name;
  const subject = (isOnElement ? element?.origin : undefined) ?? exported.get(name ?? '');
  if (!subject && !isOnElement) return `the library has no ${claim.component}`;
  const component = subject && exported.has(subject.name) ? subject.name : null;
  const props = subject && claim.prop !== undefined ? await checker.propsOf(subject) : null;
  const prop = props?.find((each) => each.name === claim.prop)?.name ?? null;
  // The component may be the one to use, and the prop the one that is misused.
  const isWritten = element?.props.some((each) => each.name === claim.prop);
  if (props && prop === null && !isWritten && !claim.prop?.includes('-')) {
    return `${subject?.name} has no prop ${claim.prop}`;
  }
  const signature = `rubric:non-idiomatic${component ? `:${component}` : ''}`;
  return { signature, component, prop, ...(element && { element }) };
}

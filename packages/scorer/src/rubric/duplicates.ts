import type { Checker, OwnProp } from '@vibegate/checker';
import type { Declaration } from './declarations.ts';
import type { SurveyedElement } from './survey.ts';
import type { Breach } from './tally.ts';

/** What libraries call a prop that does a CSS property's job, apart from the property's own name. */
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  padding: ['p'],
  paddingTop: ['pt', 'paddingBlockStart'],
  paddingBottom: ['pb', 'paddingBlockEnd'],
  paddingLeft: ['pl', 'paddingInlineStart'],
  paddingRight: ['pr', 'paddingInlineEnd'],
  paddingInline: ['px', 'paddingX'],
  paddingBlock: ['py', 'paddingY'],
  margin: ['m'],
  marginTop: ['mt'],
  marginBottom: ['mb'],
  marginLeft: ['ml'],
  marginRight: ['mr'],
  marginInline: ['mx', 'marginX'],
  marginBlock: ['my', 'marginY'],
  gap: ['spacing'],
  rowGap: ['rowSpacing'],
  columnGap: ['columnSpacing'],
  width: ['w'],
  height: ['h'],
  minWidth: ['minW', 'miw'],
  maxWidth: ['maxW', 'maw'],
  minHeight: ['minH', 'mih'],
  maxHeight: ['maxH', 'mah'],
  color: ['c'],
  background: ['bg'],
  backgroundColor: ['bg', 'bgcolor', 'background'],
  borderRadius: ['radius', 'rounded', 'bdrs'],
  boxShadow: ['shadow', 'elevation'],
  fontSize: ['fz'],
  fontWeight: ['weight', 'fw'],
  lineHeight: ['lh'],
  position: ['pos'],
  textAlign: ['ta'],
  flexDirection: ['direction'],
  flexWrap: ['wrap'],
  alignItems: ['align'],
  justifyContent: ['justify'],
  gridTemplateColumns: ['templateColumns', 'columns', 'cols'],
};
/** Names that mean the same only on text. */
const TEXT_NAMES: Readonly<Record<string, readonly string[]>> = {
  fontSize: ['size'],
  textAlign: ['align', 'justify'],
};
const TEXT_COMPONENT = /(?:Text|Heading|Title|Typography)$/;
/** Their values are keywords, so a prop of the same name must take the very one. */
const TAKES_KEYWORDS =
  /^(?:display|position|direction|flex(?:Direction|Wrap)|(?:align|justify|overflow|text)\w*|cursor|visibility|resize)$/;
const SYNONYMS: Readonly<Record<string, string>> = {
  column: 'vertical',
  row: 'horizontal',
  left: 'start',
  right: 'end',
};
/** A prop of such a name is about something else, as a transition's settings or a list's filter are. */
const OTHER_MEANING = /^(?:content|transition|filter|order|translate|scale|animation|label|container|all)$/;

/** One for each element and prop: every element that is styled so should have been given the prop. */
export async function findDuplicates(
  checker: Pick<Checker, 'ownPropsOf'>,
  { origin, css }: SurveyedElement,
): Promise<Breach[]> {
  const plain = css.filter(({ declaration }) => !declaration.isConditional);
  if (!origin || plain.length === 0) return [];
  const component = origin.name;
  const own =
    (await checker.ownPropsOf(
      origin,
      plain.flatMap(({ declaration }) => propNames(declaration, component)),
    )) ?? [];
  const breaches = new Map<string, Breach>();
  for (const { declaration, cited } of plain) {
    const prop = propNames(declaration, component).find((name) =>
      own.some((each) => each.name === name && wouldDo(each, declaration)),
    );
    if (prop === undefined || breaches.has(prop)) continue;
    breaches.set(prop, {
      ...cited,
      rule: 'css-duplicates-prop',
      signature: `rubric:css-duplicates-prop:${component}.${prop}`,
      message: `${component}'s ${prop} prop does what the CSS ${declaration.property} does here.`,
      component,
      prop,
    });
  }
  return [...breaches.values()];
}

function propNames({ property }: Declaration, component: string): string[] {
  if (property.startsWith('--')) return [];
  const written = camelCase(property);
  // `sx` has the short names too.
  const name =
    Object.keys(OTHER_NAMES).find((each) => written.length <= 2 && OTHER_NAMES[each]?.includes(written)) ??
    written;
  if (OTHER_MEANING.test(name)) return [];
  const listedIn = (table: typeof OTHER_NAMES): readonly string[] =>
    (Object.hasOwn(table, name) ? table[name] : undefined) ?? [];
  return [name, ...listedIn(OTHER_NAMES), ...(TEXT_COMPONENT.test(component) ? listedIn(TEXT_NAMES) : [])];
}

function wouldDo({ words, takesAnyText, takesNumbers }: OwnProp, { property, values }: Declaration): boolean {
  const isNamed = (value: string): boolean =>
    [value, value.replace(/^(?:flex|space)-/, ''), SYNONYMS[value]].some(
      (each) => each && words.includes(each),
    );
  if (takesAnyText) return true;
  if (TAKES_KEYWORDS.test(camelCase(property))) return values.length > 0 && values.every(isNamed);
  if (words.length === 0 && !takesNumbers) return false;
  // A scale has a step near any one length, but none for a share, a sum or a length for each side.
  return (
    /colou?r|shadow|columns|^(?:background|bg)$/i.test(property) ||
    values.every((value) => isNamed(value) || !/%|v[hw]\b|auto|calc|\S\s+\S/.test(value))
  );
}

function camelCase(property: string): string {
  return property.replaceAll(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

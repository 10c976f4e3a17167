import { controlNames, isRawLayout, layoutNames } from './counterparts.ts';
import type { RubricSettings } from './rubric.ts';
import type { SurveyedElement } from './survey.ts';
import type { Breach } from './tally.ts';

const ATTRIBUTES = [
  { name: 'style', rule: 'inline-style' },
  { name: 'className', rule: 'class-name' },
] as const;

/** `exported` holds the names of the library's values. */
export function judgeTag(
  element: SurveyedElement,
  exported: ReadonlySet<string>,
  settings: RubricSettings,
): Breach[] {
  const { file, line, evidence, tag } = element;
  const breach = (rule: Breach['rule'], component: string | null): Breach => ({
    rule,
    file,
    line,
    evidence,
    signature: `rubric:${rule}:${tag}`,
    message: component ? `Use the library's ${component} in place of <${tag}>.` : `<${tag}> is raw layout.`,
    component,
    prop: null,
  });
  const control = controlNames(element, settings)?.find((name) => exported.has(name));
  if (control) return [breach('raw-control', control)];
  if (!isRawLayout(element, settings)) return [];
  return [breach('raw-layout', layoutNames(element).find((name) => exported.has(name)) ?? null)];
}

export function judgeAttributes({ props, origin, tag, name: written }: SurveyedElement): Breach[] {
  return ATTRIBUTES.flatMap(({ name, rule }) => {
    const prop = props.findLast((each) => each.name === name);
    if (!prop) return [];
    const { file, line, evidence } = prop;
    const message = `<${tag ?? written}> has a ${name} attribute.`;
    return [
      {
        rule,
        file,
        line,
        evidence,
        signature: `rubric:${rule}`,
        message,
        component: origin?.name ?? null,
        prop: null,
      },
    ];
  });
}

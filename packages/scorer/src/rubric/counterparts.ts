import { normalise } from '../styling/values.ts';
import type { RubricSettings } from './rubric.ts';
import type { SurveyedElement } from './survey.ts';

const WRAPPERS = ['div', 'span', 'center'];
const LANDMARKS = ['main', 'section', 'article', 'aside', 'header', 'footer', 'nav'];
const TEXT_FIELD = ['TextInput', 'TextField', 'Input'];
const BUTTON = ['Button'];

/** The names that libraries give each control, the closest first. */
const CONTROLS: Readonly<Record<string, readonly string[]>> = {
  button: BUTTON,
  select: ['Select', 'Selector', 'NativeSelect', 'Dropdown', 'Picker'],
  textarea: ['TextArea', 'Textarea', 'TextField'],
  dialog: ['Dialog', 'Modal'],
  details: ['Collapsible', 'Disclosure', 'Accordion'],
  progress: ['ProgressBar', 'Progress', 'LinearProgress'],
  meter: ['Meter'],
  input: TEXT_FIELD,
  'input:button': BUTTON,
  'input:submit': BUTTON,
  'input:reset': BUTTON,
  'input:image': ['IconButton', ...BUTTON],
  'input:checkbox': ['CheckboxInput', 'Checkbox'],
  'input:radio': ['RadioList', 'RadioGroup', 'Radio'],
  'input:range': ['Slider'],
  'input:file': ['FileInput', 'FileUpload', 'FileButton', 'Upload'],
  'input:color': ['ColorInput', 'ColorPicker'],
  'input:number': ['NumberInput', 'NumberField', 'InputNumber', ...TEXT_FIELD],
  'input:password': ['PasswordInput', ...TEXT_FIELD],
  'input:date': ['DateInput', 'DatePicker', 'DateField', ...TEXT_FIELD],
  'input:time': ['TimeInput', 'TimePicker', 'TimeField', ...TEXT_FIELD],
  'input:datetime-local': ['DateTimeInput', 'DateTimePicker', ...TEXT_FIELD],
  'input:hidden': [],
};

/** By default, a landmark is there for its meaning until it is styled. */
export function isRawLayout(
  { tag, isStyled, isAdopted }: SurveyedElement,
  { layoutTags }: RubricSettings,
): boolean {
  if (tag === undefined || isAdopted) return false;
  return layoutTags?.includes(tag) ?? (WRAPPERS.includes(tag) || (isStyled && LANDMARKS.includes(tag)));
}

/** The names that the element's component may have, or undefined where neither the defaults nor the settings have a say. */
export function controlNames(
  { tag, props, isAdopted }: SurveyedElement,
  { controls = {} }: RubricSettings,
): readonly string[] | undefined {
  if (tag === undefined || isAdopted) return [];
  const [type = 'text'] = props.findLast(({ name }) => name === 'type')?.values ?? [];
  const kind = tag === 'input' ? `input:${type.toLowerCase()}` : tag;
  const usual = Object.hasOwn(CONTROLS, kind) ? CONTROLS[kind] : undefined;
  // What is set for `input` stands for the kinds that a text field can do.
  const isTextField = tag === 'input' && (usual?.includes('Input') ?? true);
  const key = [kind, ...(isTextField ? [tag] : [])].find((each) => Object.hasOwn(controls, each));
  if (key === undefined) return usual ?? (isTextField ? TEXT_FIELD : undefined);
  const chosen = controls[key];
  return chosen ? [chosen] : [];
}

/** The names of the layout components that would do the element's job, the closest first. */
export function layoutNames({ tag, css }: SurveyedElement): string[] {
  const has = (property: string, value: RegExp): boolean =>
    css.some(
      ({ declaration }) =>
        normalise(declaration.property) === property && declaration.values.some((each) => value.test(each)),
    );
  const isCentred =
    has('placeitems', /center/) || (has('alignitems', /center/) && has('justifycontent', /center/));
  const closest = (): string[] => {
    if (isCentred || tag === 'center') return ['Center'];
    if (has('display', /grid/)) return ['Grid', 'SimpleGrid'];
    if (has('flexdirection', /column/)) return ['VStack', 'Stack', 'Flex'];
    if (has('display', /flex/)) return ['HStack', 'Group', 'Flex', 'Stack'];
    if (has('maxwidth', /./) && has('margin', /auto/)) return ['Container'];
    return tag === 'span' ? ['Text', 'Typography'] : [];
  };
  return [...closest(), 'Box', 'VStack', 'Stack', 'Flex', 'View'];
}

import type { Decision, ValueKind } from './decision.ts';

const RAW_COLOUR = /#[\da-f]{3,8}\b|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\(\s*[\d.]/i;
const RAW_LENGTH = /(?<![\w.])(\d*\.?\d+)(px|r?em|pt)\b/g;
const COLOUR_PROPERTY = /^(?:bg|background|fill|stroke)$|colou?r(?:palette|scheme)?$/;
const LENGTH_PROPERTY =
  /^(?:[pm][xytrblse]?|(?:min|max)?[wh]|top|right|bottom|left|rounded|flexbasis)$|^(?:padding|margin|inset)|(?:gap|spacing|size|radius|width|(?<!line)height)$/;
const THEMED_PROPERTY =
  /^(?:variant|tone|appearance|intent|elevation|weight|font\w*|lineheight|textstyle|\w*shadow)$/;
const LAYOUT_PROPERTY =
  /^(?:display|position|direction|wrap|grow|shrink|opacity|cursor|zindex|[hv]align|(?:align|justify|flex|grid|overflow|border|outline|background|object|transition|transform)\w*|text(?:align|transform|decoration|overflow)|whitespace|boxsizing|liststyle\w*|aspectratio|place(?:items|content)|verticalalign|template(?:columns|rows|areas))$/;
const KEYWORD =
  /^(?:|auto|none|inherit|initial|unset|revert|normal|transparent|currentcolor|true|false|(?:fit|min|max)-content)$/i;

// Scales have a few small steps, so a larger number is pixels.
const LARGEST_STEP = 24;

const THEMED_CLASS =
  /^(?:[pm][xytrblse]?|gap|space|(?:min-|max-)?[wh]|size|inset|top|right|bottom|left|bg|text|font|leading|tracking|border|divide|ring|outline|fill|stroke|from|via|to|accent)-|^(?:rounded|shadow)(?:-|$)/;
const KEYWORD_CLASS =
  /-(?:0|auto|none|full|screen|fit|min|max|left|center|right|start|end|transparent|collapse|solid|dashed|nowrap|[xytrbl]|\d+\/\d+)$/;

/** Whether a prop or a key is about looks, in CSS's words or in the short ones that libraries share. */
export function isStyleProperty(name: string): boolean {
  const property = normalise(name);
  // These count items or bytes.
  if (/^(?:page|file|batch|step)size$|^maxsize$/.test(property)) return false;
  return [COLOUR_PROPERTY, LENGTH_PROPERTY, THEMED_PROPERTY, LAYOUT_PROPERTY].some((each) =>
    each.test(property),
  );
}

/** `isThemed` is for a value that a library reads, to which `4` and `red` are names. To CSS they are raw. */
export function classifyValue(name: string, value: string, isThemed: boolean): ValueKind {
  // Giving a value a name is what makes a token.
  if (name.startsWith('--')) return 'other';
  const raw = rawKind(value);
  if (raw) return raw;
  if (value.includes('var(')) return 'token';
  const property = normalise(name);
  if (/^-?\d*\.?\d+$/.test(value)) {
    const size = Math.abs(Number(value));
    if (size === 0 || !LENGTH_PROPERTY.test(property)) return 'other';
    if (isThemed) return size <= LARGEST_STEP ? 'token' : 'length';
    return size > 1 ? 'length' : 'other';
  }
  if (KEYWORD.test(value) || !/^\$?(?:\dx+[sl]|[a-z][\w./-]*)$/i.test(value)) return 'other';
  if (isThemed) return takesTokens(name) ? 'token' : 'other';
  return COLOUR_PROPERTY.test(property) && property !== 'colorscheme' ? 'colour' : 'other';
}

export function takesTokens(name: string): boolean {
  const property = normalise(name);
  return [COLOUR_PROPERTY, LENGTH_PROPERTY, THEMED_PROPERTY].some((each) => each.test(property));
}

export function describeClass(name: string): Pick<Decision, 'text' | 'kind' | 'isImportant'> {
  return { text: name, kind: classifyClass(name), isImportant: /(?:^|:)!|!$/.test(name) };
}

function classifyClass(name: string): ValueKind {
  const utility = name.replace(/^(?:[^:[\]]*(?:\[[^\]]*\][^:[\]]*)?:)*!?-?/, '').replace(/!$/, '');
  if (/[[(]/.test(utility)) {
    return rawKind(utility.replaceAll('_', ' ')) ?? (utility.includes('--') ? 'token' : 'other');
  }
  return THEMED_CLASS.test(utility) && !KEYWORD_CLASS.test(utility) ? 'token' : 'other';
}

function rawKind(value: string): ValueKind | undefined {
  // An address may hold anything, and a token's fallback is not what is shown.
  const shown = value.replaceAll(/\b(?:url|var)\([^()]*(?:\([^()]*\)[^()]*)*\)/g, '');
  if (RAW_COLOUR.test(shown)) return 'colour';
  // Zero and a hairline are the same in every theme.
  const isChosen = ([, size, unit]: RegExpExecArray): boolean => Number(size) > (unit === 'px' ? 1 : 0);
  return [...shown.matchAll(RAW_LENGTH)].some(isChosen) ? 'length' : undefined;
}

export function normalise(name: string): string {
  return name.replaceAll('-', '').toLowerCase();
}

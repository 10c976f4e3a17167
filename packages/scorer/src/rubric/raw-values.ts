import colourNames from 'color-name';
import parseValue from 'postcss-value-parser';
import { normalise } from '../styling/values.ts';

export interface RawValue {
  readonly rule: 'hardcoded-color' | 'hardcoded-pixel';
  readonly text: string;
  /** Where it starts in the value. */
  readonly offset: number;
}

/** Who reads a value. To CSS `red` and `16` are raw; to a library they may be names. MUI's `sx` takes sizes as pixels. */
export type Reader = 'css' | 'sx' | 'library';

const HEX = /^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;
const COLOUR_FUNCTION = /^(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)$/i;
const TAKES_COLOUR =
  /^(?:background|border|outline|fill|stroke|textdecoration|columnrule|filter)|(?:color|shadow)$/;
const SX_PIXELS =
  /^(?:(?:min|max)?(?:width|height)|top|right|bottom|left|inset|fontsize|flexbasis|letterspacing)$/;
const CSS_PIXELS =
  /^(?:padding|margin|inset|scroll(?:margin|padding))|^(?:border(?:top|right|bottom|left|spacing)?|outlineoffset|textindent|wordspacing|translate|gridauto(?:rows|columns))$|(?:gap|radius|(?<!stroke|image)width|(?:inline|block|background)size)$/;

/** Each colour and each pixel length in one CSS value. */
export function findRawValues(property: string, value: string, reader: Reader): RawValue[] {
  const takesNames = reader === 'css' && TAKES_COLOUR.test(normalise(property));
  const found: RawValue[] = [];
  parseValue(value).walk((node) => {
    const add = (rule: RawValue['rule']): void => {
      found.push({
        rule,
        text: value.slice(node.sourceIndex, node.sourceEndIndex),
        offset: node.sourceIndex,
      });
    };
    if (node.type === 'function') {
      // An address may hold anything, and a token's fallback is not what is shown.
      if (/^(?:url|var|env|token)$/i.test(node.value)) return false;
      if (!COLOUR_FUNCTION.test(node.value)) return true;
      // `rgb(var(--brand) / 0.5)` takes its colour from a token.
      if (node.nodes.find(({ type, value: word }) => type !== 'space' && word !== 'from')?.value !== 'var') {
        add('hardcoded-color');
      }
      return false;
    }
    if (node.type !== 'word') return true;
    const word = node.value.replace(/!important$/, '');
    const length = parseValue.unit(word);
    if (HEX.test(word) || (takesNames && Object.hasOwn(colourNames, word.toLowerCase()))) {
      add('hardcoded-color');
    } else if (length && length.unit.toLowerCase() === 'px' && Number(length.number) !== 0) {
      add('hardcoded-pixel');
    }
    return true;
  });
  return found;
}

export function meansPixels(property: string, number: number, reader: Reader): boolean {
  const name = normalise(property);
  if (number === 0 || reader === 'library' || property.startsWith('--')) return false;
  // Up to 1, `sx` reads a size as a share of the parent's.
  if (reader === 'sx') return SX_PIXELS.test(name) && Math.abs(number) > 1;
  return SX_PIXELS.test(name) || CSS_PIXELS.test(name);
}

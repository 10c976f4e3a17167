import { expect, test } from 'vitest';
import { findDrifts } from './find-drifts.ts';

const unknown = (name, type = 'Options') =>
  `Object literal may only specify known properties, and '${name}' does not exist in type '${type}'.`;
const argument = (given, wanted) =>
  `Argument of type '${given}' is not assignable to parameter of type '${wanted}'.`;
const call = (message, more = {}) => ({ signature: 'bad-call:send', message, ...more });
const WAIT = call(unknown('wait'), { absent: 'wait' });

test.each([
  ['the same option', WAIT, call(unknown('wait')), true],
  ['another option', WAIT, call(unknown('pause'), { evidence: 'send({ pause: wait() })' }), false],
  ['an option behind another', WAIT, call(unknown('pause'), { evidence: 'send({ pause: 1, wait })' }), true],
  ['too few arguments', WAIT, call('Expected 1 arguments, but got 0.'), false],
  ['the option in a typed constant', WAIT, { signature: 'TS2353:Options', message: unknown('wait') }, true],
  ["another type's option", WAIT, { signature: 'bad-call:open', message: unknown('wait', 'Flags') }, false],
  ['another value', call(argument('"a"', 'Mode')), call(argument('"b"', 'Mode')), true],
  ['another argument', call(argument('"a"', 'Mode')), call(argument('string', 'number')), false],
])('a wrong call in the docs, against %s', (_, drift, mistake, isExplained) => {
  expect(findDrifts([drift], mistake)).toEqual(isExplained ? [drift] : []);
});

const member = (type, name) => ({
  signature: `TS2339:${type}.${name}`,
  message: `Property '${name}' does not exist on type '${type}'.`,
});

test.each([
  ['a telling name on another type', member('Result', 'unwrapElse'), member('Ok', 'unwrapElse'), true],
  ['a plain word on another type', member('Result', 'close'), member('Ok', 'close'), false],
  [
    'a telling option of another function',
    call(unknown('waitTime'), { absent: 'waitTime' }),
    { signature: 'bad-call:open', message: unknown('waitTime', 'Flags') },
    true,
  ],
  ['a method that is used as an option', member('Queue', 'waitTime'), call(unknown('waitTime')), false],
])('a name that the docs make up, against %s', (_, drift, mistake, isExplained) => {
  expect(findDrifts([drift], mistake)).toEqual(isExplained ? [drift] : []);
});

import { expect, test } from 'vitest';
import { createProgram } from '../program.ts';
import { choosePolicy } from './choose-policy.ts';
import { parseRate } from './parse-rate.ts';

test("flags override the config's counts, and another policy leaves them behind", () => {
  const configured = { name: 'strict', afterTrials: 4, significance: 0.01 };
  expect(choosePolicy({ afterTrials: 5 }, configured)).toMatchObject({ ...configured, afterTrials: 5 });
  expect(choosePolicy({ policy: 'strict' }, configured)).toMatchObject(configured);
  expect(choosePolicy({ policy: 'classic' }, configured)).toEqual(choosePolicy({}));
});

test.each(['demo', 'night', 'debug', 'gate'])('%s takes the policy and its counts', (name) => {
  const command = createProgram().commands.find((each) => each.name() === name);
  command.parseOptions(['--policy', 'strict', '--max-after-trials', '20']);
  expect(choosePolicy(command.opts())).toMatchObject({ name: 'strict', maxAfterTrials: 20 });
});

test.each(['demo', 'night', 'debug', 'gate'])(
  '%s refuses the improves policy, and says why',
  async (name) => {
    const program = createProgram();
    for (const command of program.commands) command.exitOverride().configureOutput({ writeErr: () => {} });
    await expect(program.parseAsync([name, '--policy', 'improves'], { from: 'user' })).rejects.toThrow(
      /a docs repair must remove its error/,
    );
  },
);

test.each(['0.25', '.25', '1/4', '25%'])('%s is a rate', (text) => {
  expect(parseRate(text)).toBe(0.25);
});

test.each(['', '25', '-0.1', '1/0', '0/0', 'main'])('"%s" is not a rate', (text) => {
  expect(() => parseRate(text)).toThrow(/Expected a rate/);
});

import { expect, test } from 'vitest';
import { LIBRARIES, requireParts } from '../../../testing/real.ts';
import { openChecker } from './index.ts';

// Model-written code, in the manner of older versions. `+` is an unknown prop, `-` a missing one and `!` a bad value.
const CASES = {
  '@mui/material': {
    '<Grid item xs={12} />': '+item +xs',
    '<Button variant="primary" loading isLoading onClick={(event) => event.currentTarget.blur()} />':
      '+isLoading !variant',
    '<Button component={RouterLink} to="/" size="huge" sx={{ display: "flex", mt: 2 }} />': '!size',
    '<Button component={RouterLink} variant="text" />': '-to',
    '<Button component="a" href="/" target="_blank" kind="x" />': '+kind',
    '<Button href="/" target="_blank" color="danger" />': '!color',
    '<Button component="label" htmlFor="a" rightIcon={<b />} />': '+rightIcon',
    '<TextField InputProps={{}} inputProps={{}} variant="filled" onChange={(event) => event.target} />':
      '+InputProps +inputProps',
    '<TextField variant="plain" size="large" error="x" />': '!variant !size !error',
    '<Typography paragraph mt={2} variant="h7" component="h1" />': '+paragraph +mt !variant',
    '<ListItem button selected onClick={() => {}} />': '+button +selected',
    '<Autocomplete options={[{ name: "a" }]} getOptionLabel={(option) => option.name} label="x" />':
      '+label -renderInput',
    '<Autocomplete multiple options={["a"]} renderInput={() => null} renderTags={(tags) => tags} />':
      '+renderTags',
    '<Dialog isOpen PaperProps={{}} />': '+isOpen +PaperProps -open',
    '<Chip onDelete={5} color="red" clickable />': '!onDelete !color',
    '<Tabs value={0} onChange={(value: number) => {}} TabIndicatorProps={{}} />':
      '+TabIndicatorProps !onChange',
    '<Slider value={[1, 2]} range marks={[{ value: "1" }]} />': '+range !marks',
  },
  '@mantine/core': {
    '<Group position="apart" spacing="md" noWrap />': '+position +spacing +noWrap',
    '<Button leftIcon={<b />} compact onClick={(event) => event.currentTarget} />': '+leftIcon +compact',
    '<Button component="a" href="/" leftIcon={<b />} fullWidth="yes" />': '+leftIcon !fullWidth',
    '<Button component={RouterLink} to="/" rightIcon={<b />} />': '+rightIcon',
    '<Button component={RouterLink} />': '-to',
    '<Button href="/" />': '+href',
    '<TextInput icon={<b />} onChange={(value: string) => {}} />': '+icon !onChange',
    '<Select data={["a"]} creatable onCreate={(query) => query} />': '+creatable +onCreate',
    '<Tabs.Tab icon={<b />} />': '+icon -value',
    '<Card.Section component="a" href="#" bordered />': '+bordered',
    '<Modal open />': '+open -opened -onClose',
    '<Title order={7} align="center" />': '+align !order',
  },
};
const KINDS = { '+': 'unknown-prop', '-': 'missing-prop', '!': 'bad-prop-value' };

test.for(Object.keys(CASES))('every fault of an element of %s is found', async (library, { skip }) => {
  requireParts(skip, 'libraries');
  await using checker = await openChecker({ project: LIBRARIES, library });
  const results = await Promise.all(
    Object.entries(CASES[library]).map(async ([element, faults]) => {
      const [component] = /[\w.]+/.exec(element);
      const page = `import { ${component.split('.')[0]} } from '${library}';
        const RouterLink = (props: { to: string }) => null;
        ${element};`;
      const { findings } = await checker.check({ 'page.tsx': page });
      return {
        found: findings
          .filter(({ causedBy }) => !causedBy)
          .map(({ signature }) => signature)
          .toSorted(),
        expected: faults
          .split(' ')
          .map((fault) => `${KINDS[fault[0]]}:${component}.${fault.slice(1)}`)
          .toSorted(),
      };
    }),
  );
  expect(results.map(({ found }) => found)).toEqual(results.map(({ expected }) => expected));
});

test("a default import goes by the library's name for it", async ({ skip }) => {
  requireParts(skip, 'libraries');
  await using checker = await openChecker({ project: LIBRARIES, library: '@mui/material' });
  const { findings, masked } = await checker.check({
    'page.tsx': `import Mine from '@mui/material/Button'; import Gone from '@mui/material/Hidden'; <Gone><Mine a /></Gone>;`,
  });
  expect(findings.map(({ signature }) => signature)).toEqual([
    'unknown-module:@mui/material/Hidden',
    'unknown-prop:Button.a',
  ]);
  expect(masked).toEqual(['Hidden']);
});

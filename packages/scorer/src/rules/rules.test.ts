import { describe, expect, test } from 'vitest';
import { openScorer, page, rulesOf } from '../testing/scoring.ts';

const { score } = await openScorer();
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('\n');
const inPage = (cases) => cases.map((jsx) => page(jsx));
const tile = (name, title) =>
  `<${name} role="group" className="p-4 gap-2 flex rounded" onFocus={go}><h2 className="text-lg font-bold">${title}</h2></${name}>`;
const cssRule = (name) => `.${name} { ${times(8, (index) => `--a${index}: 1;`)} }`;
const stateful = (distance) =>
  `export default function Page() { const [n] = useState(0); return <p>${times(distance, () => '<br />')}{n}</p>; }`;

const RULES = {
  accessibility: {
    'click-target': {
      fires: inPage([
        '<div onClick={go}>Open</div>',
        '<li role="button" onClick={go}><StarIcon /></li>',
        '<a onClick={go}>Open</a>',
        '<Box as="span" onClick={go}>Open</Box>',
      ]),
      spares: inPage([
        '<button onClick={go}>Open</button><a href="/" onClick={go}>Open</a>',
        '<div role="button" tabIndex={0} onClick={go}>Open</div>',
        '<Card onClick={go}>Open</Card><my-chip onClick={go} />',
        '<div onClick={go} {...rest}>Open</div>',
        '<div onClick={(event) => event.stopPropagation()}>Text</div>',
        '<tr onClick={go}><td><a href="/">Open</a></td></tr>',
        '<li role="option" onClick={go}>One</li><div aria-hidden onClick={go} />',
      ]),
    },
    'unlabelled-button': {
      fires: inPage([
        '<button><svg><path d="M0 0" /></svg></button>',
        '<button>&times;</button>',
        '<button aria-label="">{on ? <MoonIcon /> : "☀"}</button>',
        '<button><span aria-hidden="true">close</span></button>',
        '<IconButton icon={<TrashIcon />} />',
        '<Button size="sm"><TrashIcon /></Button>',
      ]),
      spares: inPage([
        '<button aria-label="Close"><svg /></button><button title="Close">×</button>',
        '<button><svg /><span className="sr-only">Close</span></button>',
        '<button><svg><title>Close</title></svg></button><button><img src="x" alt="Close" /></button>',
        '<button>{id}</button><button>1</button><button>閉じる</button><button><Price /></button>',
        '<IconButton label="Delete" icon={<TrashIcon />} /><CloseButton /><Button />',
        '<button {...rest}><svg /></button>',
        '<Tooltip title="Delete"><IconButton><TrashIcon /></IconButton></Tooltip>',
      ]),
    },
    'unlabelled-input': {
      fires: inPage([
        '<input placeholder="Search" />',
        '<label htmlFor="a">A</label><textarea id="b" />',
        '<label>Size</label><select><option>S</option></select>',
        '<Stack><Input value={id} /></Stack>',
      ]),
      spares: [
        ...inPage([
          '<label>Name <span><input /></span></label>',
          '<label htmlFor="a">A</label><input id="a" />',
          '<label htmlFor={`${id}-a`}>A</label><input id={`${id}-a`} />',
          '<input aria-label="Search" /><input type="hidden" /><input type="submit" /><input {...rest} />',
          '<TextInput label="Name" /><input type="file" ref={go} />',
          '<FormControl><FormLabel>Name</FormLabel><Input /></FormControl>',
          '<Select><SelectTrigger aria-label="Size" /></Select>',
        ]),
        page(
          '<Row text="Name"><input /></Row>',
          'const Row = ({ text, children }) => <label>{text}{children}</label>;',
        ),
      ],
    },
    'image-alt': {
      fires: inPage(['<img src="a.png" />', '<Image src="a.png" />']),
      spares: inPage([
        '<img src="a.png" alt="" /><img {...rest} /><img src="a.png" role="presentation" /><Image />',
      ]),
    },
    'heading-order': {
      fires: inPage([
        '<h1>A</h1><section><h3>B</h3></section>',
        '<Heading level={2}>A</Heading><Text as="h4">B</Text>',
      ]),
      spares: [
        ...inPage([
          '<h2>A</h2><h3>B</h3><h4>C</h4><h2>D</h2>',
          '{on ? <h1>A</h1> : <h3>A</h3>}',
          '<h1>A</h1><Section title="B"><h3>C</h3></Section>',
          '<h1>A</h1>{rest}<h3>C</h3>',
        ]),
        page('<h3>B</h3>', 'export const Top = () => <h1>A</h1>;'),
      ],
    },
  },
  codeQuality: {
    'long-function': {
      fires: [page(`{rows.map((row) => <p key={row}>${times(61, () => '<br />')}</p>)}`)],
      spares: [page(`{[${times(200, (index) => `{ id: ${index} },`)}].length}${times(200, () => 'Words.')}`)],
    },
    'many-branches': {
      fires: [page(times(16, () => '{on && <br />}'))],
      spares: [
        page(
          times(15, () => '{on ? 1 : id ?? 2}') +
            times(2, () => '<a href="/" onClick={() => (on ? 1 : 2)} />'),
        ),
      ],
    },
    'deep-nesting': {
      fires: [page('', `export function f(a) { ${'if (a) '.repeat(7)} a(); }`)],
      spares: [
        page('', `export function f(a) { ${'if (a) a(); else '.repeat(9)} a(); }`),
        page(`${'<div>'.repeat(9)}${'</div>'.repeat(9)}`),
      ],
    },
    'missing-key': {
      fires: [
        ...inPage([
          '{rows.map((row) => <p>{row}</p>)}',
          '{rows.map((row) => { if (row) return <><p key={row} /></>; })}',
        ]),
        page('{rows.map(show)}{rows.map(show)}', 'const show = (row) => row && <p />;'),
      ],
      spares: inPage([
        '{rows.map((row) => <p key={row.id}><b /></p>)}{rows.map((row) => <p {...row} />)}',
        '{rows.map((row) => { const cell = () => { return <b />; }; return { cell }; }).length}',
      ]),
    },
    'index-key': {
      fires: inPage([
        '{rows.map((row, at) => <p key={at}>{row}</p>)}',
        '{rows.map((row, i) => <p key={`row-${i}`}>{row}</p>)}',
      ]),
      spares: inPage([
        '{rows.map((row, i) => <p key={row.i} />)}{rows.map((row, i) => <p key={row.id + i} />)}',
        '{Array.from({ length: 3 }, (_, i) => <p key={i} />)}',
      ]),
    },
    any: {
      fires: [page('{id as any}')],
      spares: [page('Pick any: any', 'export const any = "as any"; // x: any')],
    },
    'console-log': {
      fires: [page('', 'console.log(1);')],
      spares: [page('console.log(1)', 'console.error("console.log(1)"); /* console.log(1) */')],
    },
  },
  efficiency: {
    duplication: {
      fires: [
        page(tile('div', 'One') + tile('div', 'Two')),
        { 'page.tsx': page('<br /><br /><br /><br /><br />'), 'a.css': cssRule('a') + cssRule('b') },
      ],
      spares: [
        page(tile('div', 'One') + tile('li', 'One')),
        page(times(3, () => `<tr>${times(9, () => '<td>Same</td>')}</tr>`)),
        page(
          '',
          `export const ROWS = [${times(20, () => `{ ${times(9, (index) => `k${index}: 'same', color: 'red',`)} },`)}];`,
        ),
      ],
    },
    'styling-density': {
      fires: [page('<p className="a b c d e f g" />')],
      spares: [page('<p className="a b c d e f" />')],
    },
    'unused-import': {
      fires: [page('Toast {/* <Toast /> */}{rest.Toast}', "import { Toast } from 'ui';")],
      spares: [
        page(
          '<Card.Root />{{ GAP }}',
          "import React from 'react'; import { Card, GAP, type DialogOptions as D } from 'ui'; export let d: D;",
        ),
      ],
    },
  },
  maintainability: {
    'literal-values': {
      fires: inPage([
        '<p style={{ padding: 8 }} />',
        '<p className="md:bg-[#fff]" />',
        '<Box width="20rem" />',
      ]),
      spares: [
        page(
          'Order #123456 is 12px wide <a href="#fff" /><svg width="24" />',
          "export const ROWS = [{ color: '#fff', width: 200 }];",
        ),
      ],
    },
    'distant-state': { fires: [stateful(20)], spares: [stateful(10)] },
    'nested-component': {
      fires: ['export default function Page() { const Row = () => <p id="a" />; return <Row id="b" />; }'],
      spares: [
        page('<Row />', 'const Row = () => <p />;'),
        'export default function Page({ icons }) { const Icon = icons.home; return <Icon a b c />; }',
      ],
    },
    important: {
      fires: [
        page('<p className="!flex" />'),
        { 'page.tsx': page(''), 'a.css': 'p { display: flex !important }' },
      ],
      spares: [{ 'page.tsx': page('This is !important'), 'a.css': '/* p { display: flex !important } */' }],
    },
  },
};

// Scored together, they share a program.
const attempts = Object.values(RULES)
  .flatMap(Object.values)
  .flatMap(({ fires, spares }) => [...fires, ...spares]);
const scored = new Map(await Promise.all(attempts.map(async (each) => [each, await score(each)])));

describe.each(Object.entries(RULES))('%s', (dimension, rules) => {
  const rulesIn = (cases) => cases.map((each) => rulesOf(scored.get(each), dimension));

  describe.each(Object.entries(rules))('%s', (rule, { fires, spares }) => {
    test('is charged once for each flaw', () => {
      expect(rulesIn(fires)).toEqual(fires.map(() => [rule]));
    });
    test('spares what only looks like one', () => {
      expect(rulesIn(spares)).toEqual(spares.map(() => []));
    });
  });
});

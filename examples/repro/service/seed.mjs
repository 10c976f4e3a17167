import { mkdirSync, writeFileSync } from 'node:fs';

const NAMES = [
  'Axe',
  'Chisel',
  'Drill',
  'Hoe',
  'Jigsaw',
  'Ladder',
  'Level',
  'Mallet',
  'Rake',
  'Sander',
  'Spade',
  'Wheelbarrow',
];

const tools = NAMES.map((name, index) => ({ id: index + 1, name }));
mkdirSync(new URL('data', import.meta.url), { recursive: true });
writeFileSync(new URL('data/tools.json', import.meta.url), JSON.stringify(tools));

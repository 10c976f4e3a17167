import { existsSync, readFileSync } from 'node:fs';

const names = process.argv.slice(2).filter((word) => word !== '--help');

for (const name of names.length > 0 ? names : ['index']) {
  const page = new URL(`docs/${name}.md`, import.meta.url);
  if (/^\w+$/.test(name) && existsSync(page)) {
    console.log(readFileSync(page, 'utf8'));
  } else {
    console.error(`Lantern has no component named ${name}.`);
    process.exitCode = 1;
  }
}

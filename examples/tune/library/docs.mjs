import { readdirSync, readFileSync } from 'node:fs';

const folder = new URL('docs/', import.meta.url);
const pages = readdirSync(folder);
const names = process.argv.slice(2).filter((word) => word !== '--help');

for (const name of names.length > 0 ? names : ['index']) {
  const page = pages.find((file) => file.toLowerCase() === `${name.toLowerCase()}.md`);
  if (page) {
    console.log(readFileSync(new URL(page, folder), 'utf8'));
  } else {
    console.error(`Pebble has no component named ${name}. Give no name to list them all.`);
    process.exitCode = 1;
  }
}

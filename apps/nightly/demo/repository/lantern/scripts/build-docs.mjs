import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';

const source = new URL('../src/', import.meta.url);
const output = new URL('../docs/', import.meta.url);
const files = readdirSync(source).filter((name) => name.endsWith('.doc.mjs'));
const components = await Promise.all(files.toSorted().map(async (name) => (await import(new URL(name, source))).docs));

mkdirSync(output, { recursive: true });
for (const component of components) writeFileSync(new URL(`${component.name}.md`, output), page(component));
writeFileSync(
  new URL('index.md', output),
  `# Lantern\n\nPass one or more names to see their docs.\n\n${components.map(({ name, summary }) => `- ${name}: ${summary}\n`).join('')}`,
);

function page({ name, summary, props }) {
  const rows = props.map(
    (prop) => `| \`${prop.name}\` | \`${prop.type.replaceAll('|', '\\|')}\` | ${prop.required ? 'yes' : 'no'} | ${prop.description} |`,
  );
  return `# ${name}

${summary}

\`\`\`tsx
import { ${name} } from '@vibegate/lantern';
\`\`\`

## Props

| Prop | Type | Required | Description |
| --- | --- | --- | --- |
${rows.join('\n')}
`;
}

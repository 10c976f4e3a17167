export const docs = {
  name: 'Stack',
  summary: 'Lays its children out in a column or a row.',
  props: [
    { name: 'direction', type: "'row' | 'column'", description: 'Defaults to column.' },
    { name: 'gap', type: 'number', description: 'The space between children, in steps of 4 pixels. Defaults to 2.' },
    { name: 'children', type: 'ReactNode', description: 'What to lay out.' },
  ],
};

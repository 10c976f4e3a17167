export const docs = {
  name: 'Heading',
  summary: 'The title of a page or a section.',
  props: [
    { name: 'level', type: '1 | 2 | 3', description: 'Defaults to 1.' },
    { name: 'children', type: 'ReactNode', required: true, description: 'The title.' },
  ],
};

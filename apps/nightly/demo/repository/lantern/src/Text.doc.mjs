export const docs = {
  name: 'Text',
  summary: 'A paragraph.',
  props: [
    { name: 'isMuted', type: 'boolean', description: 'Makes the text less prominent.' },
    { name: 'children', type: 'ReactNode', required: true, description: 'The text.' },
  ],
};

export const docs = {
  name: 'TextField',
  summary: 'Lets people type one line of text.',
  props: [
    { name: 'label', type: 'string', required: true, description: 'Shown above the field.' },
    { name: 'value', type: 'string', required: true, description: 'The text in the field.' },
    { name: 'onChange', type: '(value: string) => void', required: true, description: 'Called with the new text.' },
    { name: 'error', type: 'string', description: 'Shown below the field.' },
  ],
};

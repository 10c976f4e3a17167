export const docs = {
  name: 'Select',
  summary: 'Lets people pick one of several choices.',
  props: [
    { name: 'label', type: 'string', required: true, description: 'Shown above the field.' },
    { name: 'options', type: '{ value: string; label: string }[]', required: true, description: 'The choices.' },
    { name: 'value', type: 'string', required: true, description: 'The value of the chosen option.' },
    { name: 'onChange', type: '(value: string) => void', required: true, description: 'Called with the new value.' },
  ],
};

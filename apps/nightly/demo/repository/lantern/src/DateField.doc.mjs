export const docs = {
  name: 'DateField',
  summary: 'Lets people pick a day.',
  props: [
    { name: 'label', type: 'string', required: true, description: 'Shown above the field.' },
    { name: 'value', type: 'string', required: true, description: 'The chosen day, written as YYYY-MM-DD.' },
    { name: 'onChange', type: '(value: string) => void', required: true, description: 'Called with the new day.' },
    { name: 'min', type: 'string', description: 'The earliest day that can be picked, written as YYYY-MM-DD.' },
    { name: 'error', type: 'string', description: 'Shown below the field.' },
  ],
};

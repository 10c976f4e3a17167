export const docs = {
  name: 'Button',
  summary: 'Starts an action.',
  props: [
    { name: 'label', type: 'string', required: true, description: 'The text on the button.' },
    { name: 'type', type: "'button' | 'submit'", description: 'Use submit inside a form.' },
    { name: 'isDisabled', type: 'boolean', description: 'Stops the button from being pressed.' },
    { name: 'onClick', type: '() => void', description: 'Called when the button is pressed.' },
  ],
};

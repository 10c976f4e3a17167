export const docs = {
  name: 'Banner',
  summary: 'A message that stands out from the page.',
  props: [
    { name: 'title', type: 'string', required: true, description: 'The message in a few words.' },
    { name: 'tone', type: "'info' | 'success' | 'warning' | 'error'", description: 'Sets the colour and the icon. Defaults to info.' },
    { name: 'onDismiss', type: '() => void', description: 'Shows a dismiss button, and is called when it is pressed.' },
    { name: 'children', type: 'ReactNode', description: 'Details below the title.' },
  ],
};

export { Banner } from './Banner';
export { Button } from './Button';
export { DateField } from './DateField';
export { Heading } from './Heading';
export { Select } from './Select';
export { Stack } from './Stack';
export { Text } from './Text';
export { TextField } from './TextField';

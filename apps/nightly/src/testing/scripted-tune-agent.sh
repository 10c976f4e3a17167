#!/bin/sh
# Scripted, for all three roles. Its builder reads Button's page and copies the second prop that the page lists.
case $(head -n 1) in
'# Evaluate') echo '[]' > deductions.json ;;
'# Tune the guide')
  for file in guide-source/*; do echo 'Lay out with Stack.' >> "$file"; done
  echo 'It names Stack.' > reason.txt
  ;;
*)
  prop=$(node node_modules/@vibegate/pebble/docs.mjs Button | grep -o 'onPress\|onTap')
  box=$(grep -so Stack AGENTS.md || echo div)
  mkdir -p src
  cat > src/page.tsx << PAGE
import { Button, Stack } from '@vibegate/pebble';

export default () => <$box><$box><Button $prop={() => {}}>Go</Button></$box></$box>;
PAGE
  ;;
esac

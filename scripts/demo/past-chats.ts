import type { ScratchHome } from '../../test/support/home';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

export const BRANCHED_CHAT = 'A long weekend away';

function writeBranchedChat(home: ScratchHome) {
  const chat = home.session({ name: BRANCHED_CHAT, start: Date.now() - HOUR });
  const start = chat.turn(
    'Help me plan three days away in April, without a car.',
    'Gladly. Would you rather have **the coast**, **the mountains** or **a city**? All three are easy by train.',
  );
  const coast = chat.turn(
    'The coast, somewhere quiet',
    'Pick a harbour town at the end of a branch line: cliff paths on both sides, and few visitors before May.',
  );
  chat.turn(
    'What if it rains all weekend?',
    'Then keep the walks short, and book a room with a view and a bath.',
  );
  chat
    .branchFrom(coast)
    .turn('Could we bring bicycles?', 'Usually, yes. Reserve their places with your tickets.');
  chat
    .branchFrom(start)
    .turn('A city with good museums', 'Stay near the old centre, and see one museum a day.');
  chat
    .branchFrom(start)
    .turn(
      'The mountains',
      'In April the high paths may still have snow, so stay in a valley village and walk from there.',
    );
  chat.turn(
    'Make me a day-by-day plan',
    `| Day | Morning | Afternoon |
|---|---|---|
| Friday | Train to the valley | Walk round the lake |
| Saturday | Cable car to the ridge | Down through the pines |
| Sunday | Village market | Train home |

This chat has other branches. Press **Map** to see them.`,
  );
  chat.save();
}

export function writePastChats(home: ScratchHome): void {
  writeBranchedChat(home);

  const letter = home.session({ name: 'Letter about the heating', start: Date.now() - DAY });
  const draft =
    'Hello,\n\nThe heating has been off since Monday. Could someone come this week?\n\nThank you.\n';
  home.write('Pinyon/letter.md', draft);
  letter.turn(
    'Write a short, polite letter to my landlord about the broken heating.',
    'I saved it as `letter.md`.',
    [
      {
        tool: 'write',
        args: { path: 'letter.md', content: draft },
        result: 'Successfully wrote to letter.md',
      },
    ],
  );
  letter.save();

  const recipe = home.session({ cwd: home.folder('Recipes'), start: Date.now() - 3 * DAY });
  recipe.turn(
    'Scale my pancake recipe from 4 people to 6',
    'Multiply everything by $\\tfrac{6}{4}$:\n\n- 300 g flour\n- 3 eggs\n- 750 ml milk',
  );
  recipe.save();

  const translation = home.session({ start: Date.now() - 12 * DAY });
  translation.turn('把“会议改到周四”翻译成英文', '**The meeting has moved to Thursday.**');
  translation.save();
}

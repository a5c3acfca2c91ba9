export type PictureFailure = 'badPicture' | 'tooManyPictures' | 'picturesTooLarge';

const SIGNS: [PictureFailure, RegExp][] = [
  [
    'tooManyPictures',
    /too (many|much) (images|media)|number of (input )?images|images? count|(at most|maximum of|up to|more than|limit of) \d+ image|max(imum)?.images/i,
  ],
  [
    'picturesTooLarge',
    /^413\b|request_too_large|(payload|entity|body) (is )?too large|(request|payload) (payload |body )?(size )?exceeds|total (image|media) size/i,
  ],
  ['badPicture', /image|picture|\bvision\b|multi-?modal|media.type|图片|图像/i],
];

/** Trouble of another kind whose words may mention pictures all the same, as a model's name can. */
const UNRELATED =
  /^(40[123]|429)\b|rate.?limit|quota|api.?key|context.(length|window)|model.{0,80}(not.found|does not exist)/i;

/** What a provider's error says against the pictures of a chat that has some. */
export function pictureFailureIn(error: string): PictureFailure | undefined {
  const start = error.slice(0, 2000);
  return UNRELATED.test(start) ? undefined : SIGNS.find(([, sign]) => sign.test(start))?.[0];
}

export function pictureLimitIn(error: string): number | undefined {
  const [, most] =
    /(?:at most|max(?:imum)?(?: allowed| of| is)*:?|up to|more than|limit(?: of| is)?:?|>) (\d{1,4})\b/i.exec(
      error.slice(0, 2000),
    ) ?? [];
  return most === undefined ? undefined : Number(most);
}

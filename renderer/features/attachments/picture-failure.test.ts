import { expect, test } from 'vitest';
import { pictureFailureIn, pictureLimitIn } from './picture-failure';

test.each([
  ['400: Could not process image', 'badPicture', undefined],
  ['400: messages.0.content.1.image.source.base64: image exceeds 5 MB maximum', 'badPicture', undefined],
  ['400: Too many images in request: 21, maximum allowed: 20', 'tooManyPictures', 20],
  ['400: At most 1 image(s) may be provided in one request.', 'tooManyPictures', 1],
  ['400: too much media: 0 document pages + 101 images > 100', 'tooManyPictures', 100],
  ['413: request_too_large', 'picturesTooLarge', undefined],
  ['429: Rate limit reached for input images', undefined, undefined],
  ['404: The model llama-vision does not exist', undefined, undefined],
  ['500: Internal error in revision 7', undefined, undefined],
])('%s', (error, failure, limit) => {
  expect([pictureFailureIn(error), pictureLimitIn(error)]).toEqual([failure, limit]);
});

import { useCallback, type ComponentProps, type ReactNode } from 'react';
import type { EncodedPicture } from '../../../preload/contract/converter';

type Props = { picture: Pick<EncodedPicture, 'bytes' | 'mimeType'>; alt: string } & ComponentProps<'img'>;

/** A picture that exists only in memory, with an address for as long as it is shown. */
export function EncodedImage({ picture, alt, ...rest }: Props): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(new Blob([picture.bytes], { type: picture.mimeType }));
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [picture],
  );
  return <img ref={show} alt={alt} draggable={false} {...rest} />;
}

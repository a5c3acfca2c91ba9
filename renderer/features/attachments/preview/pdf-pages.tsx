import { useEffect, useRef, useState, type ReactNode } from 'react';
import { t } from '../../../../locales/attachments';
import type { EncodedPicture, Size } from '../../../../preload/contract/converter';
import { Scroller } from '../../../ui/scroller';
import { useSeen } from '../../markdown/on-screen';
import { filesApi } from '../api';
import { EncodedImage } from '../encoded-image';

/** A page that is only scrolled past is not drawn. */
const LINGER_MS = 80;

function Page({ path, number, size }: { path: string; number: number; size: Size }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [picture, setPicture] = useState<EncodedPicture | null>();
  const seen = useSeen(frame, { wanted: true, dwellMs: LINGER_MS });
  useEffect(() => {
    if (seen) filesApi.pdfPage({ path, page: number }).then(setPicture, () => setPicture(null));
  }, [seen, path, number]);

  const { width, height } = picture ?? size;
  return (
    <div
      ref={frame}
      style={{ aspectRatio: width / height }}
      className="mx-auto mb-3 grid max-w-4xl place-items-center border bg-raised text-muted"
    >
      {picture ? (
        <EncodedImage picture={picture} alt={t('page', { number })} className="w-full" />
      ) : (
        t(picture === null ? 'pageFailed' : 'page', { number })
      )}
    </div>
  );
}

export function PdfPages({
  path,
  name,
  pages,
  size,
}: {
  path: string;
  name: string;
  pages: number;
  size: Size;
}): ReactNode {
  return (
    <Scroller label={name} className="bg-sunken p-3">
      {Array.from({ length: pages }, (_, index) => (
        <Page key={index} path={path} number={index + 1} size={size} />
      ))}
    </Scroller>
  );
}

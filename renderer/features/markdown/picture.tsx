import { Image as ImageIcon, ImageOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t as common } from '../../../locales/common';
import { t } from '../../../locales/markdown';
import type { ImageFailure, remoteImageService } from '../../../preload/contract/remote-image';
import { mainProcess } from '../../app/connection';
import { Button } from '../../ui/button';
import { Spinner } from '../../ui/spinner';
import { PictureFileLink } from '../attachments/file-link';
import { classify } from './address';
import { Link } from './link';
import { Recent } from './recent';

export function Picture({ address, description }: { address: string; description: string }): ReactNode {
  const target = classify(address);
  const name = description || t('picture');
  if (target.kind === 'web') return <RemotePicture url={target.url} name={name} />;
  if (/^data:image\/(?:png|jpeg|gif|webp);base64,/.test(address)) return <img src={address} alt={name} />;
  return target.kind === 'local' ? <PictureFileLink path={address} name={description || address} /> : name;
}

/** Blob addresses of the pictures that the user has loaded, so they stay when their row scrolls away. */
const loaded = new Recent<string>(30, (blobUrl) => URL.revokeObjectURL(blobUrl));

/** Its address can carry private words to a server, so nothing is fetched before a click. */
function RemotePicture({ url, name }: { url: URL; name: string }): ReactNode {
  const [state, setState] = useState<'idle' | 'loading' | ImageFailure>('idle');
  const [source, setSource] = useState(() => loaded.get(url.href));

  async function load(): Promise<void> {
    setState('loading');
    const image = await mainProcess
      .use<typeof remoteImageService>('remoteImage')
      .fetch({ url: url.href })
      .catch(() => ({ failure: 'unreachable' as const }));
    if ('failure' in image) return setState(image.failure);
    setSource(loaded.set(url.href, URL.createObjectURL(new Blob([image.bytes], { type: image.type }))));
    setState('idle');
  }

  if (state === 'idle' && source)
    return <img src={source} alt={name} title={url.href} onError={() => setState('notAPicture')} />;
  if (state === 'idle' || state === 'loading') {
    return (
      <button
        type="button"
        className="picture-card hover:bg-hover"
        title={url.href}
        aria-busy={state === 'loading'}
        onClick={() => state === 'idle' && void load()}
      >
        {state === 'idle' ? <ImageIcon size={17} aria-hidden /> : <Spinner size={17} />}
        <span className="min-w-0">
          <span className="block truncate text-ink">{name}</span>
          {t(state === 'idle' ? 'loadPicture' : 'loadingPicture', { host: url.host })}
        </span>
      </button>
    );
  }
  return (
    <span role="status" className="picture-card">
      <ImageOff size={17} aria-hidden />
      <span className="min-w-0">
        <span className="block text-ink">{t(state)}</span>
        <Link address={url.href}>{t('openInBrowser')}</Link>
      </span>
      <Button small onClick={() => void load()}>
        {common('tryAgain')}
      </Button>
    </span>
  );
}

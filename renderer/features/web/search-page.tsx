import { useState, type ReactNode } from 'react';
import { t as common } from '../../../locales/common';
import { t } from '../../../locales/web';
import type { SearchChoice, SearchSetting, webSearchService } from '../../../preload/contract/web-search';
import { mainProcess } from '../../app/connection';
import { shellApi } from '../../app/shell';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { Notice, type Tone } from '../../ui/notice';
import { useLoaded } from '../../ui/use-loaded';
import { WhenLoaded } from '../../ui/when-loaded';

type Service = SearchSetting['service'];

const api = mainProcess.use<typeof webSearchService>('webSearch');
const SERVICES: Service[] = ['none', 'brave', 'tavily', 'searxng'];
const KEY_PAGES = { brave: 'https://brave.com/search/api/', tavily: 'https://app.tavily.com/' };

function choiceOf(service: Service, typed: string): SearchChoice {
  if (service === 'none') return { service };
  return service === 'searxng' ? { service, address: typed.trim() } : { service, key: typed.trim() };
}

const loadSetting = () => api.setting();

export function SearchPage(): ReactNode {
  return (
    <WhenLoaded loaded={useLoaded(loadSetting)}>{(setting) => <SearchForm first={setting} />}</WhenLoaded>
  );
}

function SearchForm({ first }: { first: SearchSetting }): ReactNode {
  const [saved, setSaved] = useState(first);
  const [service, setService] = useState(saved.service);
  const [typed, setTyped] = useState(saved.address ?? '');
  const [news, setNews] = useState<{ tone: Tone; message: string }>();
  const isSaved = service === saved.service && typed === (saved.address ?? '');

  async function save(): Promise<void> {
    const setting = await api.choose(choiceOf(service, typed)).catch(() => null);
    if (!setting) return setNews({ tone: 'error', message: t('notSaved') });
    setSaved(setting);
    setTyped(setting.address ?? '');
    setNews({ tone: 'info', message: t(service === 'none' ? 'off' : 'saved') });
  }

  async function check(): Promise<void> {
    setNews({ tone: 'info', message: t('checking') });
    await api.check().then(
      (failure) => setNews({ tone: failure ? 'error' : 'info', message: t(failure ?? 'works') }),
      () => setNews({ tone: 'error', message: common('didNotWork') }),
    );
  }

  function pick(value: string): void {
    const picked = SERVICES.find((each) => each === value) ?? 'none';
    setService(picked);
    setTyped((picked === saved.service && saved.address) || '');
    setNews(undefined);
  }

  const field = { value: typed, required: true, onChange: setTyped };
  const takesKey = service === 'brave' || service === 'tavily';
  return (
    <Form className="flex flex-col gap-4" onSubmit={() => save()}>
      <p className="text-muted">{t('about')}</p>
      <label className="flex flex-col gap-1">
        <span className="font-medium">{t('service')}</span>
        <select
          aria-label={t('service')}
          value={service}
          onChange={({ target }) => pick(target.value)}
          className="field h-8.5"
        >
          {SERVICES.map((each) => (
            <option key={each} value={each}>
              {t(each)}
            </option>
          ))}
        </select>
      </label>
      {service === 'searxng' && <Field {...field} label={t('address')} hint={t('addressHint')} />}
      {takesKey && (
        <Field
          {...field}
          type="password"
          label={t('key')}
          hint={service === saved.service ? t('keySaved') : t('keyHint', { service: t(service) })}
        />
      )}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {!isSaved && (
          <Button look="primary" type="submit">
            {t('save')}
          </Button>
        )}
        {isSaved && service !== 'none' && <Button onClick={() => void check()}>{t('check')}</Button>}
        {takesKey && (
          <Button look="quiet" onClick={() => void shellApi.openLink({ url: KEY_PAGES[service] })}>
            {t('getKey')}
          </Button>
        )}
      </div>
      <div role="status">{news && <Notice {...news} />}</div>
    </Form>
  );
}

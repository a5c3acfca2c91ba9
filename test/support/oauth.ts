import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, test as base } from './fixtures';
import type { ScratchHome } from './home';
import type { ScriptedModel } from './model';
import type { Pinyon } from './pinyon';
import { sendJson } from './reply-stream';

type Browser = { openedPages?: string[] };

/** An OAuth server on loopback for Pi's own gateway sign-in. The scripted model takes only its newest token. */
class OAuthMock {
  readonly name = 'Example Plan';
  readonly userCode = 'WXYZ-1234';
  /** What the user says on the provider's page. */
  agrees = true;
  private issued = 0;
  private challenge = '';
  private device: 'authorization_pending' | 'access_denied' | 'agreed' = 'authorization_pending';
  private readonly server = createServer((request, response) => void this.serve(request, response));
  private readonly model: ScriptedModel;

  constructor(model: ScriptedModel) {
    this.model = model;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Tells Pi of the provider `plan`, whose model `plan-model` is of no use until someone signs in. */
  async start(home: ScratchHome): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    const models = [
      { id: 'plan-model', name: 'Plan Model', api: 'openai-completions', baseUrl: this.model.url },
    ];
    const plan = { name: this.name, oauth: 'radius', baseUrl: this.url, models };
    home.write('.pi/agent/models.json', { providers: { plan } });
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  /** From now on, the pages that the app opens come here instead of to a browser. */
  async standInForBrowser(app: Pinyon): Promise<void> {
    await app.electron.evaluate(({ shell }) => {
      const pages: string[] = ((globalThis as Browser).openedPages = []);
      shell.openExternal = async (url) => void pages.push(url);
    });
  }

  /** Answers on the page that the app opens next, and gives the address that the browser is sent on to. */
  async visitPage(app: Pinyon): Promise<string> {
    let page = '';
    const take = async () =>
      (page = await app.electron.evaluate(() => (globalThis as Browser).openedPages?.shift() ?? ''));
    await expect.poll(take).toContain(this.url);
    return (await fetch(page, { redirect: 'manual' })).headers.get('location') ?? '';
  }

  /** The same, and goes back to the address on which Pi listens for it. */
  async finishInBrowser(app: Pinyon): Promise<void> {
    await fetch(await this.visitPage(app));
  }

  /** From the welcome screen to a chat with the plan's model, by clicks. */
  async signIn(app: Pinyon): Promise<void> {
    await this.standInForBrowser(app);
    await app.button('Sign in with a subscription').click();
    await app.button(this.name).click();
    await this.finishInBrowser(app);
    await expect(app.button('Model: Plan Model')).toBeVisible();
  }

  private async serve(request: IncomingMessage, response: ServerResponse) {
    const { pathname, searchParams: query } = new URL(request.url ?? '', this.url);
    const form = new URLSearchParams(await text(request));
    if (pathname === '/v1/oauth')
      return sendJson(response, 200, { authorizationEndpoint: `${this.url}/authorize` });
    if (pathname === '/v1/oauth/token') return this.grant(form, response);
    if (pathname === '/authorize') {
      this.challenge = query.get('code_challenge') ?? '';
      const answer = this.agrees ? 'code=granted' : 'error=access_denied';
      const location = `${query.get('redirect_uri')}?${answer}&state=${query.get('state')}`;
      return response.writeHead(302, { location }).end();
    }
    if (pathname === '/v1/oauth/device') {
      this.device = 'authorization_pending';
      const codes = { device_code: 'device', user_code: this.userCode };
      return sendJson(response, 200, {
        ...codes,
        verification_uri: `${this.url}/device`,
        expires_in: 60,
        interval: 1,
      });
    }
    if (pathname !== '/device') return sendJson(response, 404, {});
    this.device = this.agrees ? 'agreed' : 'access_denied';
    return response.end();
  }

  /** A refresh is never granted, so a token that has run out needs a new sign-in. */
  private grant(form: URLSearchParams, response: ServerResponse) {
    const proof = createHash('sha256')
      .update(form.get('code_verifier') ?? '')
      .digest('base64url');
    const byDevice = form.has('device_code');
    const valid = byDevice
      ? this.device === 'agreed'
      : form.get('code') === 'granted' && proof === this.challenge;
    if (!valid) return sendJson(response, 400, { error: byDevice ? this.device : 'invalid_grant' });
    const token = (this.model.requiredKey = `access-secret-${++this.issued}`);
    return sendJson(response, 200, {
      access_token: token,
      refresh_token: 'refresh-secret',
      expires_in: 3600,
    });
  }
}

/** The usual fixtures on a home with no model, and `oauth`. Name `oauth` before `app`, or use `launch`. */
export const test = base.extend<{ oauth: OAuthMock }>({
  firstRun: true,
  oauth: async ({ model, home }, use) => {
    const oauth = new OAuthMock(model);
    await oauth.start(home);
    await use(oauth);
    oauth.close();
  },
});

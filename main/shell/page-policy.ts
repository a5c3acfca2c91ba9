export const APP_ORIGIN = 'app://pinyon';
export const PREVIEW_ADDRESS = `${APP_ORIGIN}/preview/`;

/** For a page that Pinyon writes, to be saved or printed: it runs nothing and fetches nothing. */
export const DOCUMENT_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

function needsOf(pathname: string, nonce: string): string[] {
  const ownStyles = `style-src 'self' 'nonce-${nonce}'`;
  if (pathname === '/question.html') return ["script-src 'self'", ownStyles];
  const pictures = ["img-src 'self' blob: data:", "connect-src 'self'", "worker-src 'self'"];
  // The converter parses SVG and HTML with their styles, and shows nothing.
  if (/^\/(converter|vendor)\//.test(pathname))
    return ["script-src 'self' 'wasm-unsafe-eval'", "style-src 'self' 'unsafe-inline'", ...pictures];
  return ["script-src 'self'", ownStyles, ...pictures, `frame-src ${PREVIEW_ADDRESS}`];
}

/** The content security policy of a built page or worker. */
export function policyFor(pathname: string, nonce: string): string {
  return [
    "default-src 'none'",
    ...needsOf(pathname, nonce),
    "font-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

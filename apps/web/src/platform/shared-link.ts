const isLocal = ({ hostname }: URL | Location) =>
  /^(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])$/.test(hostname);

/** The site's address for other devices, which on the server's own machine is not the page's. */
export const sharedSite = () =>
  new URL((isLocal(location) && document.documentElement.dataset.sharedOrigin) || location.origin);

export const canBeShared = () => !isLocal(sharedSite());

/**
 * The address of one of our pages, to send to someone. LINE opens a link in a browser of its own,
 * where the player would be a stranger, unless the address asks for the phone's.
 */
export const sharedLink = (path: string) =>
  `${sharedSite().origin}${path}${path.includes("?") ? "&" : "?"}openExternalBrowser=1`;

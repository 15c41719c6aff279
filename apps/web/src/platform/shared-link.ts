/**
 * The address of one of our pages, to send to someone. LINE opens a link in a browser of its own,
 * where the player would be a stranger, unless the address asks for the phone's.
 */
export const sharedLink = (path: string) =>
  `${location.origin}${path}${path.includes("?") ? "&" : "?"}openExternalBrowser=1`;

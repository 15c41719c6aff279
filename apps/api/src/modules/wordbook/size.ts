/** The most words that one book takes. It is sent whole, so that search and export need no server. */
export const MAX_CARDS = 5000;

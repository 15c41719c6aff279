/** The length of one person's one-time code for a class: 54 bits. */
export const PASS_LENGTH = 12;

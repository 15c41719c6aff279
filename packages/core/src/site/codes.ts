/** The length of a pupil's one-time code: 36 bits. A group's code is longer, which tells them apart. */
export const PASS_LENGTH = 8;

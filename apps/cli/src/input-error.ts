/** A mistake in what the user typed or supplied: printed with no stack trace, and exit code 2. */
export class InputError extends Error {}

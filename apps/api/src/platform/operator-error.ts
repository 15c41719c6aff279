/** Something that the operator must put right, such as a setting or a file. Shown with no stack. */
export class OperatorError extends Error {}

/** Whether the search must stop. */
export declare function timeUp(): bool;

/** Hands the caller one number of the result. */
export declare function emit(value: f64): void;

/** Reports ticks of work, and asks whether the search must stop. It throws past the cut-off. */
export declare function tick(count: i32): bool;

/** Hands the caller one number of the result. */
export declare function emit(value: f64): void;

const LABEL = /^(?:(?:grand |sub-?)?totals?|sum|[合総小]?計|ごうけい)\s*[:：]?$/i;

/** What a spreadsheet's last row is called. "total" is a word too, so the label alone proves nothing. */
export const isTotalLabel = (cell: string) => LABEL.test(cell);

const SERIES = 7

/** The colour of a chart's part. Red is not among them: it is kept for overflow. */
export const seriesColour = (index: number): string => `var(--series-${index % SERIES})`

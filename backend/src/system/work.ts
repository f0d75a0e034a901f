export interface Progress {
  done: number
  total: number
  label: string
}

/** How a caller follows and stops long work. */
export interface Work {
  signal?: AbortSignal
  onProgress?: (progress: Progress) => void
}

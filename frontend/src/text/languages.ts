import { common, createLowlight } from 'lowlight'

export const lowlight = createLowlight(common)
lowlight.registerAlias({ xml: ['vue', 'svelte'], json: ['jsonl'] })

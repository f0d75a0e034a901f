import { profile as claudeCode } from './claude-code/profile'
import type { ClientProfile } from './profile'

/** The first is the one that a hook means unless told. */
export const PROFILES: [ClientProfile, ...ClientProfile[]] = [claudeCode]

export const NOT_FOUND_ADVICE = PROFILES.map(({ advice }) => advice).join(' ')

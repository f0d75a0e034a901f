import { isPin, UNCONFIRMED_WEIGHT_LIMIT, type DecayConfig } from '@carryover/shared'
import type { Kept } from '../../compress/keep'
import type { StoredKeepit } from '../../store/manifest'

/** The assistant may only be echoing a web page, so nothing it marks is a pin until a person confirms it. */
export function weighed(keepit: StoredKeepit, decay: DecayConfig): StoredKeepit & Kept {
  const given = keepit.chosenWeight ?? keepit.weight
  const weight = keepit.confirmed ? given : Math.min(given, UNCONFIRMED_WEIGHT_LIMIT)
  return { ...keepit, weight, pinned: keepit.confirmed && isPin(weight, decay) }
}

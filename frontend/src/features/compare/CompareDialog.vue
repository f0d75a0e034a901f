<script setup lang="ts">
import { formatCount, formatRatio, type Session } from '@carryover/shared'
import { computed } from 'vue'
import { api } from '../../api/client'
import { useResource } from '../../api/loading'
import BaseDialog from '../../ui/BaseDialog.vue'
import LoadState from '../../ui/LoadState.vue'
import VirtualList from '../../ui/VirtualList.vue'
import KeepitFate from '../keepits/KeepitFate.vue'
import WeightBadge from '../keepits/WeightBadge.vue'
import { optionOf } from '../versions/naming'
import DiffCell from './DiffCell.vue'
import { pairsOf, phrasesOf } from './differences'

const { session } = defineProps<{ session: Session }>()
/** Two version ids with a comma between them. */
const compared = defineModel<string | undefined>({ required: true })
const { sessionId } = session
const ids = computed(() => [0, 1].map((side) => compared.value?.split(',')[side] || 'original'))
const versions = useResource(() => ({ sessionId }), api.listVersions)
const texts = useResource(
  () => ids.value,
  async (both) => {
    const [left = '', right = ''] = await Promise.all(
      both.map((versionId) => api.getVersionContent({ sessionId, versionId })),
    )
    return { pairs: pairsOf(left, right), left: phrasesOf(left), right: phrasesOf(right) }
  },
)
const sides = computed(() => ids.value.map((id) => versions.data?.find(({ versionId }) => versionId === id)))
const difference = computed(() => (sides.value[1]?.outputTokens ?? 0) - (sides.value[0]?.outputTokens ?? 0))
const choose = (side: number, { target }: Event): unknown =>
  (compared.value = ids.value.with(side, (target as HTMLSelectElement).value).join())
</script>

<template>
  <BaseDialog :title="`Compare versions of “${session.title}”`" size="full">
    <div class="pane">
      <div class="pair heads" tabindex="0">
        <div v-for="(version, side) in sides" :key="side" class="stack head">
          <select
            class="field"
            :aria-label="side ? 'Right version' : 'Left version'"
            :value="ids[side]"
            @change="choose(side, $event)"
          >
            <option v-for="one in versions.data" :key="one.versionId" :value="one.versionId">
              {{ optionOf(one) }}
            </option>
          </select>
          <template v-if="version">
            <p class="facts">
              <span>{{ formatCount(version.outputTokens) }} tokens</span>
              <span v-if="side && difference"
                >{{ formatCount(Math.abs(difference)) }} {{ difference > 0 ? 'more' : 'fewer' }}</span
              >
              <span>{{ formatRatio(version.compressionRatio) }}</span>
              <span class="badge" :class="side ? 'good' : 'bad'">{{ side ? '+' : '−' }} only here</span>
            </p>
            <p v-for="keepit in session.keepitMarkers" :key="keepit.markerId" class="row small">
              <WeightBadge :keepit /><span class="grow truncate">{{ keepit.content }}</span>
              <KeepitFate :status="version.keepits.find(({ markerId }) => markerId === keepit.markerId)?.status" />
            </p>
          </template>
        </div>
      </div>
      <LoadState v-slot="{ data }" :of="texts">
        <VirtualList v-slot="{ item: [left, right] }" :items="data.pairs" :row-height="240" tabindex="0">
          <div class="pair">
            <DiffCell :text="left" :counterpart="right" :other-phrases="data.right" tag="del" />
            <DiffCell :text="right" :counterpart="left" :other-phrases="data.left" tag="ins" />
          </div>
        </VirtualList>
      </LoadState>
    </div>
  </BaseDialog>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  border-bottom: 1px solid var(--line);
}
.pair > :first-child {
  border-right: 1px solid var(--line);
}
.heads {
  flex: none;
  max-height: 32%;
  background: var(--panel);
  overflow-y: auto;
  outline-offset: -2px;
}
.head {
  gap: 6px;
  padding: 12px 18px;
}
.facts .badge {
  float: right;
}
.facts .badge::before {
  display: none;
}
</style>

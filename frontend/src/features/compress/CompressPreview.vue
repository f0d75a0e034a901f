<script setup lang="ts">
import { formatCount, formatRatio, type Keepit, type VersionPreview } from '@carryover/shared'
import { computed } from 'vue'
import HandoverText from '../../ui/HandoverText.vue'
import PreviewNotes from '../../ui/PreviewNotes.vue'
import TokenCount from '../../ui/TokenCount.vue'
import KeepitFate from '../keepits/KeepitFate.vue'
import WeightBadge from '../keepits/WeightBadge.vue'
import CoverageStrip from './CoverageStrip.vue'

const { preview, keepits } = defineProps<{ sessionId: string; preview: VersionPreview; keepits: Keepit[] }>()
const fates = computed(() =>
  keepits.flatMap((keepit) => {
    const status = preview.keepits.find(({ markerId }) => markerId === keepit.markerId)?.status
    return status ? { keepit, status } : []
  }),
)
</script>

<template>
  <section class="pane" aria-label="Preview">
    <div class="stack toolbar">
      <p class="row wrap figures" role="status">
        <strong class="number" data-testid="size">{{ formatCount(preview.outputTokens) }} tokens</strong>
        <span class="facts">
          <span>from <TokenCount :tokens="preview.originalTokens" bare /></span>
          <span>{{ formatRatio(preview.compressionRatio) }}</span>
          <span v-if="fates.length > 0">{{ preview.keepitStats.preserved }} of {{ fates.length }} keepits whole</span>
        </span>
      </p>
      <CoverageStrip :coverage="preview.coverage" />
      <ul v-if="fates.length > 0" class="plain-list small fates" aria-label="Keepits" tabindex="0">
        <li v-for="{ keepit, status } in fates" :key="keepit.markerId" class="row">
          <WeightBadge :keepit /><span class="grow truncate">{{ keepit.content }}</span
          ><KeepitFate :status />
        </li>
      </ul>
    </div>
    <div class="stack column" tabindex="0">
      <PreviewNotes :warnings="preview.warnings" :usage="preview.modelUsage" />
      <HandoverText :text="preview.text" :sessions="[sessionId]" />
    </div>
  </section>
</template>

<style scoped>
.toolbar {
  gap: 8px;
  padding: 14px 24px 12px;
}
.figures {
  align-items: baseline;
}
strong {
  font-size: 18px;
  font-weight: 600;
}
.fates {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  max-height: 92px;
  overflow-y: auto;
}
</style>
